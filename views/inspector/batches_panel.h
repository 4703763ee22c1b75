#pragma once

#include "views/inspector/figure_table.h"
#include "views/inspector/frame_panel.h"

class QLabel;

namespace wadwright {

/// The batch table: each batch's material and its ranges in the vertex and index buffers.
class BatchesPanel final : public FramePanel {
    Q_OBJECT

public:
    explicit BatchesPanel(QWidget* parent = nullptr);

Q_SIGNALS:
    void batchSelected(std::optional<std::uint32_t> batch);

protected:
    void showChanges(const Frame& before) override;

private:
    [[nodiscard]] std::vector<FigureTable::Column> columns() const;
    [[nodiscard]] const Batch& batchIn(std::size_t row) const { return frame().batches->rows[row].batch; }

    FigureTable* m_table;
    QTableView* m_view = nullptr;
    QLabel* m_summary;
};

} // namespace wadwright
