#pragma once

#include "views/inspector/panels/frame_panel.h"
#include "views/inspector/widgets/buffer_strip.h"
#include "views/inspector/widgets/data_table_view.h"

class QComboBox;
class QHBoxLayout;
class QLabel;
class QTabWidget;

namespace wadwright {

class ElementHistoryView;
class Playhead;

/// The Instances panel. It shows the static and skinned segments of an instance buffer with each model's run and slack,
/// the offsets table that the draw calls use, the frame's faults, and the selected slot.
class InstancesPanel final : public FramePanel {
    Q_OBJECT

public:
    explicit InstancesPanel(Playhead& playhead, QWidget* parent = nullptr);

    /// Adds a widget to the toolbar. It is hidden while a trace is displayed.
    void addSceneTool(QWidget* tool);

protected:
    void showChanges(const Frame& before) override;
    void showSelection(bool isNew) override;

private:
    struct Row {
        ModelRange range;
        std::uint32_t slack = 0;
        bool isScattered = false;
    };

    [[nodiscard]] std::vector<DataTableModel::Column> runColumns() const;
    [[nodiscard]] std::vector<DataTableModel::Column> faultColumns() const;
    [[nodiscard]] std::vector<DataTableModel::Column> matrixColumns() const;
    [[nodiscard]] QWidget* makeMatrixPage();
    [[nodiscard]] QString modelName(ModelId model) const;
    [[nodiscard]] BufferId chosenBuffer() const;
    void listBuffers(bool isNewFrame);
    void showBuffer();
    void showTable();
    void showFaults();
    void showMatrix();

    Playhead& m_playhead;
    std::vector<Row> m_rows;
    std::shared_ptr<const InstanceTable> m_table; ///< The table that `m_rows` was made from.
    FrameFilter m_filter;
    std::vector<const Fault*> m_faults;                 ///< The frame's faults that the filter accepts.
    std::vector<std::pair<BufferId, QString>> m_listed; ///< The entries of `m_bufferBox`.
    QComboBox* m_bufferBox;
    QHBoxLayout* m_header;
    QLabel* m_summary;
    BufferStrip* m_strip;
    QTabWidget* m_tabs;
    DataTableView* m_runTable;
    DataTableView* m_faultTable;
    QLabel* m_slotLabel;
    DataTableView* m_matrixTable;
    ElementHistoryView* m_history;
};

} // namespace wadwright
