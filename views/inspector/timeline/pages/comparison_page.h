#pragma once

#include "views/inspector/timeline/timeline_page.h"
#include "views/inspector/widgets/data_table_view.h"

class QLabel;
class QToolButton;

namespace wadwright {

/// Lists the entities that differ between the frame and the previous one, or a frame that the user has pinned.
class ComparisonPage final : public TimelinePage {
    Q_OBJECT

public:
    explicit ComparisonPage(Playhead& playhead);

    void refresh(const Frame& frame) override;
    void showSelection(const SharedSelection& selection, bool isNew) override;
    void unpin();

Q_SIGNALS:
    void pinned(std::optional<std::size_t> index);

private:
    [[nodiscard]] std::vector<DataTableModel::Column> columns() const;
    void compare();

    std::shared_ptr<const FrameSnapshot> m_snapshot;
    std::shared_ptr<const FrameSnapshot> m_pinned;
    std::vector<EntityChange> m_changes;
    DataTableView* m_view;
    QToolButton* m_pinButton;
    QLabel* m_label;
};

} // namespace wadwright
