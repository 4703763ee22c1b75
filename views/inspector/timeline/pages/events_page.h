#pragma once

#include "views/inspector/timeline/timeline_page.h"
#include "views/inspector/widgets/data_table_view.h"

namespace wadwright {

/// Lists the frame's events that the filter accepts, followed by its heap operations.
class EventsPage final : public TimelinePage {
public:
    explicit EventsPage(Playhead& playhead);

    void refresh(const Frame& frame) override;
    void showSelection(const SharedSelection& selection, bool isNew) override;

private:
    struct Cells {
        QString operation;
        QString subject;
        QString details;
        QString source;
    };

    [[nodiscard]] Cells cellsOf(std::size_t row) const;
    [[nodiscard]] SharedSelection selectionOf(std::size_t row) const;

    std::shared_ptr<const FrameSnapshot> m_snapshot;
    FrameFilter m_filter;
    std::vector<const GameEvent*> m_events;
    std::vector<const HeapOperation*> m_operations;
    DataTableView* m_view;
};

} // namespace wadwright
