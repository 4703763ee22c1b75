#pragma once

#include "views/inspector/buffer_strip.h"
#include "views/inspector/figure_table.h"
#include "views/inspector/frame_panel.h"

class QLabel;

namespace wadwright {

/// The matrix buffer's static and skinned segments with each model's run and slack, and under them the offsets table
/// that the draws read.
class InstancesPanel final : public FramePanel {
    Q_OBJECT

public:
    explicit InstancesPanel(QWidget* parent = nullptr);

protected:
    void showChanges(const Frame& before) override;

private:
    struct Row {
        ModelRange range;
        QString model;
        std::uint32_t slack = 0;
    };

    [[nodiscard]] std::vector<FigureTable::Column> columns() const;
    [[nodiscard]] QString modelName(ModelId model) const;
    void markSelected();

    std::vector<Row> m_rows;
    QLabel* m_summary;
    BufferStrip* m_strip;
    FigureTable* m_table;
    QTableView* m_view;
};

} // namespace wadwright
