#pragma once

#include "views/inspector/timeline/timeline_page.h"
#include "views/inspector/widgets/data_table_view.h"

namespace wadwright {

/// Lists the history's episodes and notes that the filter accepts. A click on a row goes to its first frame.
class EpisodesPage final : public TimelinePage {
public:
    explicit EpisodesPage(Playhead& playhead);

    void refresh(const Frame& frame) override;

private:
    struct Row {
        std::size_t firstIndex = 0;
        std::size_t endIndex = 0;
        QString frames;
        QString kinds;
        QString explanation;
    };

    std::vector<Row> m_rows;
    DataTableView* m_view;
};

} // namespace wadwright
