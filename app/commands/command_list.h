#pragma once

#include "app/commands/action_registry.h"

#include <QTreeWidget>

class QLineEdit;

namespace wadwright {

/// Lists every command with its shortcuts, filtered by the words in a search box. The box keeps the keyboard focus, and
/// pressing Up or Down in it moves through the list.
class CommandList final : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Title, Keys, Where };

    CommandList(const ActionRegistry& actions, QLineEdit& search);

    /// Returns the highlighted command, or null if nothing matches.
    [[nodiscard]] const ActionRegistry::Command* current() const;
    /// Updates the list after shortcuts have changed.
    void refresh();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void list(const QString& search);

    const ActionRegistry& m_actions;
};

/// Opens the command palette: a search box near the top of the window that runs the chosen command.
void searchCommands(QWidget& window, const ActionRegistry& actions);

} // namespace wadwright
