#pragma once

#include "views/inspector/buffer_strip.h"
#include "views/inspector/figure_view.h"
#include "views/inspector/frame_panel.h"

class QHBoxLayout;
class QLabel;
class QTabWidget;

namespace wadwright {

/// The matrix buffer's static and skinned segments with each model's run and slack, under them the offsets table that
/// the draws read, and what is wrong between the two.
class InstancesPanel final : public FramePanel {
    Q_OBJECT

public:
    explicit InstancesPanel(QWidget* parent = nullptr);

    void addTool(QWidget* tool);
    void setMoves(std::vector<SlotMove> moves) { m_strip->setMoves(std::move(moves)); }

protected:
    void showChanges(const Frame& before) override;
    void showSelection(bool isNew) override;

private:
    struct Row {
        ModelRange range;
        std::uint32_t slack = 0;
    };

    [[nodiscard]] std::vector<FigureTable::Column> runColumns() const;
    [[nodiscard]] std::vector<FigureTable::Column> faultColumns() const;
    [[nodiscard]] std::vector<FigureTable::Column> matrixColumns() const;
    [[nodiscard]] QWidget* makeMatrixPage();
    [[nodiscard]] QString modelName(ModelId model) const;
    [[nodiscard]] std::span<const Fault> faults() const;
    void showTable();
    void showMatrix();

    std::vector<Row> m_rows;
    QHBoxLayout* m_header;
    QLabel* m_summary;
    BufferStrip* m_strip;
    QTabWidget* m_tabs;
    FigureView* m_runs;
    FigureView* m_faults;
    QLabel* m_slot;
    FigureView* m_matrix;
};

} // namespace wadwright
