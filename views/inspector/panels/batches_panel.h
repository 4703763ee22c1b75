#pragma once

#include "views/inspector/panels/frame_panel.h"
#include "views/inspector/widgets/data_table_view.h"

class QHBoxLayout;
class QLabel;
class QSlider;
class QStackedWidget;
class QToolButton;

namespace wadwright {

class DrawTable;

/// The Batches panel. It lists the batches with their ranges, compares the four batching strategies, and lists and
/// steps through the draw calls of the last frame. For a trace, it lists the trace's draws.
class BatchesPanel final : public FramePanel {
    Q_OBJECT

public:
    explicit BatchesPanel(std::function<QImage(const Batch&)> thumbnailOf, QWidget* parent = nullptr);

    /// Adds a widget to the toolbar. Unless `isForTraces` is set, it is hidden while a trace is displayed.
    void addTool(QWidget* tool, bool isForTraces = false);
    /// Sets the GPU's time for the 3D view's last completed frame, or 0 if the driver does not tell.
    void setGpuTime(double milliseconds) { m_gpuMilliseconds = milliseconds; }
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
    [[nodiscard]] QWidget* makeStrategyRow();
    [[nodiscard]] bool listsDraws() const;
    void showDraws();
    void compareStrategies();
    void showStep();
    void updateDrawFilter();

    DataTableView* m_view;
    DrawTable* m_draws;
    QStackedWidget* m_pages;
    QToolButton* m_drawsButton;
    QLabel* m_drawTotals;
    double m_gpuMilliseconds = 0;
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
