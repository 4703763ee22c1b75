#pragma once

#include "core/session/map_session.h"

#include <QTableView>

namespace wadwright {

/// Lists the document's undo steps and marks the saved state. Choosing a row undoes or redoes up to it. Only the
/// visible rows are read, so a long history costs nothing.
class HistoryPanel final : public QTableView {
    Q_OBJECT

public:
    explicit HistoryPanel(MapSession& session);

    /// An inactive panel does no work. The dock sets this, because a widget cannot tell that another tab covers it.
    void setActive(bool active);
    /// Updates the list. The panel does this by itself after edits, but it must be called after a save.
    void refresh();
    [[nodiscard]] QSize sizeHint() const override { return {200, 200}; }

private:
    class Steps;

    void jumpTo(const QModelIndex& row);

    MapSession& m_session;
    Steps* m_steps;
    bool m_isActive = false;
    bool m_isRefreshing = false;
};

} // namespace wadwright
