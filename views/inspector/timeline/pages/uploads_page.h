#pragma once

#include "views/inspector/timeline/timeline_page.h"
#include "views/inspector/widgets/data_table_view.h"

namespace wadwright {

/// Lists what the frame changed in each buffer, and what it sent to the GPU in how many calls.
class UploadsPage final : public TimelinePage {
public:
    explicit UploadsPage(Playhead& playhead);

    void refresh(const Frame& frame) override;

private:
    struct Row {
        QString buffer;
        QVariant changed;
        QVariant calls;
        QVariant uploaded;
        QVariant unchanged;
    };

    std::vector<Row> m_rows;
    DataTableView* m_view;
};

} // namespace wadwright
