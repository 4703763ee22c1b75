#pragma once

#include "views/inspector/panels/frame_panel.h"
#include "views/inspector/widgets/data_table_view.h"

class QHBoxLayout;
class QLabel;
class QSlider;
class QToolButton;

namespace wadwright {

/// The Batches panel. It lists the batches with their ranges, compares the four batching strategies, and can step
/// through the draw calls of the last frame.
class BatchesPanel final : public FramePanel {
    Q_OBJECT

public:
    explicit BatchesPanel(std::function<QImage(const Batch&)> thumbnailOf, QWidget* parent = nullptr);

    void addTool(QWidget* tool);
    /// Turns off Isolate and Step, so that the whole level is drawn.
    void showAll();
    /// Returns the displayed rows as CSV, in their displayed order.
    [[nodiscard]] QByteArray csv() const;

Q_SIGNALS:
    void strategyChosen(Strategy strategy);
    /// Tells the 3D view to draw only one batch, only the first `drawLimit` draw calls, or everything.
    void drawFilterChanged(std::optional<std::uint32_t> isolatedBatch, std::optional<std::uint32_t> drawLimit);

protected:
    void showChanges(const Frame& before) override;
    void showSelection(bool isNew) override;

private:
    [[nodiscard]] std::vector<DataTableModel::Column> columns() const;
    [[nodiscard]] const Batch& batchIn(std::size_t row) const { return frame().batches->rows[row].batch; }
    [[nodiscard]] QLayout* makeStrategyRow();
    void compareStrategies();
    void showStep();
    void updateDrawFilter();

    DataTableView* m_view;
    QLabel* m_summary;
    std::array<QToolButton*, allStrategies.size()> m_strategyButtons{};
    QHBoxLayout* m_tools;
    QToolButton* m_isolateButton;
    QToolButton* m_stepButton;
    QSlider* m_slider;
    QLabel* m_drawLabel;
    std::optional<std::uint32_t> m_isolatedBatch;
    std::optional<std::uint32_t> m_drawLimit;
};

} // namespace wadwright
