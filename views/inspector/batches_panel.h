#pragma once

#include "views/inspector/figure_view.h"
#include "views/inspector/frame_panel.h"

class QHBoxLayout;
class QLabel;
class QSlider;
class QToolButton;

namespace wadwright {

/// The batch table with each batch's ranges, the four strategies side by side, and the draws of the last frame.
class BatchesPanel final : public FramePanel {
    Q_OBJECT

public:
    explicit BatchesPanel(std::function<QImage(const Batch&)> thumbnailOf, QWidget* parent = nullptr);

    void addTool(QWidget* tool);
    /// Ends isolating and stepping.
    void showAll();
    /// The rows on show, in their order.
    [[nodiscard]] QByteArray csv() const;

Q_SIGNALS:
    void strategyChosen(Strategy strategy);
    /// What the 3D view is to be cut down to.
    void narrowed(std::optional<std::uint32_t> isolatedBatch, std::optional<std::uint32_t> drawLimit);

protected:
    void showChanges(const Frame& before) override;
    void showSelection(bool isNew) override;

private:
    [[nodiscard]] std::vector<FigureTable::Column> columns() const;
    [[nodiscard]] const Batch& batchIn(std::size_t row) const { return frame().batches->rows[row].batch; }
    [[nodiscard]] QLayout* makeComparison();
    void compareStrategies();
    void showStep();
    void narrow();

    FigureView* m_view;
    QLabel* m_summary;
    std::array<QToolButton*, allStrategies.size()> m_strategies{};
    QHBoxLayout* m_tools;
    QToolButton* m_isolate;
    QToolButton* m_step;
    QSlider* m_slider;
    QLabel* m_draw;
    std::optional<std::uint32_t> m_isolated;
    std::optional<std::uint32_t> m_limit;
};

} // namespace wadwright
