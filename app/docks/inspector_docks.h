#pragma once

#include "app/docks/gpu_check.h"
#include "app/docks/inspector_history.h"
#include "core/scene/inspection/frame_source.h"

class QDockWidget;
class QMainWindow;

namespace wadwright {

class BatchesPanel;
class InstancesPanel;
class TimelinePanel;

/// Creates the inspector's docks and supplies their panels with frames. No frame is captured for a hidden panel.
/// The scene is recorded and validated only while Instances or Timeline is displayed, or the legacy layout is in use.
class InspectorDocks final : public QObject {
    Q_OBJECT

public:
    InspectorDocks(QMainWindow& window, MapSession& session, View3d& view);

    ~InspectorDocks() override;

    [[nodiscard]] QList<QDockWidget*> docks() const;
    /// Returns whether the Instances or the Timeline panel is displayed.
    [[nodiscard]] bool showsFrames() const { return m_panels[2].isVisible || m_panels[3].isVisible; }
    void reveal(const FramePanel& panel) const;

    [[nodiscard]] BuffersPanel& buffers() const { return *m_buffers; }
    [[nodiscard]] BatchesPanel& batches() const { return *m_batches; }
    [[nodiscard]] TimelinePanel& timeline() const { return *m_timeline; }
    [[nodiscard]] InstancesPanel& instances() const { return *m_instances; }
    [[nodiscard]] InspectorHistory& history() { return m_history; }
    [[nodiscard]] const InspectorHistory& history() const { return m_history; }
    [[nodiscard]] GpuCheck& gpuCheck() { return m_gpuCheck; }

private:
    struct DockedPanel {
        QDockWidget* dock = nullptr;
        FramePanel* panel = nullptr;
        bool isVisible = false;
        /// Each panel has its own, so that it sees the buffer writes made while it was hidden.
        FrameSource source;
    };

    void connectPanel(DockedPanel& entry);
    void forgetScene();
    void updatePanels();
    void updatePanel(DockedPanel& entry);
    [[nodiscard]] QImage thumbnailOf(const Batch& batch);

    MapSession& m_session;
    View3d& m_view;
    InspectorHistory m_history;
    BuffersPanel* m_buffers;
    BatchesPanel* m_batches;
    TimelinePanel* m_timeline;
    InstancesPanel* m_instances;
    GpuCheck m_gpuCheck;
    std::array<DockedPanel, 4> m_panels;
    /// The key is a material id or a texture page, and a flag that is true for a page.
    std::map<std::pair<std::uint32_t, bool>, QImage> m_thumbnails;
};

} // namespace wadwright
