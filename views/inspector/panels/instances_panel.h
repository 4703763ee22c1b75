#pragma once

#include "views/inspector/panels/frame_panel.h"
#include "views/inspector/widgets/buffer_strip.h"
#include "views/inspector/widgets/data_table_view.h"

class QHBoxLayout;
class QLabel;
class QTabWidget;

namespace wadwright {

/// The Instances panel. It shows the static and skinned segments of the matrix buffer with each model's run and slack,
/// the offsets table that the draw calls use, and the faults where the two disagree.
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

    [[nodiscard]] std::vector<DataTableModel::Column> runColumns() const;
    [[nodiscard]] std::vector<DataTableModel::Column> faultColumns() const;
    [[nodiscard]] std::vector<DataTableModel::Column> matrixColumns() const;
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
    DataTableView* m_runTable;
    DataTableView* m_faultTable;
    QLabel* m_slotLabel;
    DataTableView* m_matrixTable;
};

} // namespace wadwright
