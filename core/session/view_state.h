#pragma once

#include "core/scene/drawing/draw_list.h"

#include <QObject>

namespace wadwright {

class MapSession;

/// Holds what the views of a session display: the camera, the view options, and the frame chosen in the Timeline.
class ViewState final : public QObject {
    Q_OBJECT

public:
    explicit ViewState(MapSession& session) : m_session(session) {}

    [[nodiscard]] const Camera& camera() const { return m_camera; }
    void setCamera(const Camera& camera);
    [[nodiscard]] const ViewOptions& options() const { return m_options; }
    void setOptions(const ViewOptions& options);

    /// Returns the selection and the displayed frame together, as the renderers take them.
    [[nodiscard]] const InspectorState& inspectorState() const;
    /// Sets the frame whose faults the views mark, which may be null. If `traceTransform` is given, the views also draw
    /// that frame's instances in place of the scene's own.
    void showFrame(std::shared_ptr<const FrameSnapshot> snapshot, const std::optional<TraceTransform>& traceTransform);

    /// Moves the 3D camera to a clear view of the selection, and scrolls the 2D view to the selected elements.
    void goToSelection();

Q_SIGNALS:
    void cameraMoved();
    void optionsChanged();
    void displayedFrameChanged();
    void goingToSelection();

private:
    friend class MapSession;

    /// Called for each new scene. For a new document, it moves the camera to the player start.
    void onSceneReplaced(bool keptDocument);

    MapSession& m_session;
    Camera m_camera;
    ViewOptions m_options{.overlays = true};
};

} // namespace wadwright
