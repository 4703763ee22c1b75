#pragma once

#include "views/viewport/live_scene.h"

#include <QTableView>

namespace wadwright {

/// The document's steps, with the saved state marked. Choosing a row undoes or redoes up to it. Only the rows in
/// sight are read, so the history's length costs nothing.
class HistoryPanel final : public QTableView {
    Q_OBJECT

public:
    explicit HistoryPanel(LiveScene& live);

    /// As PropertiesPanel::setActive.
    void setActive(bool active);
    /// It follows edits by itself, but must be told of a save.
    void refresh();
    [[nodiscard]] QSize sizeHint() const override { return {200, 200}; }

private:
    class Steps;

    void jumpTo(const QModelIndex& row);

    LiveScene& m_live;
    Steps* m_steps;
    bool m_isActive = false;
    bool m_isRefreshing = false;
};

} // namespace wadwright
