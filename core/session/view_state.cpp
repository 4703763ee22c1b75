#include "core/session/view_state.h"

#include "core/scene/camera/start_camera.h"
#include "core/scene/camera/viewpoint.h"
#include "core/session/map_session.h"

namespace wadwright {

void ViewState::onSceneReplaced(bool keptDocument) {
    m_options.hoveredSlot.reset();
    m_options.hoveredSurface.reset();
    m_options.hoveredThing.reset();
    if (keptDocument)
        return;
    m_camera = startCameraOf(*m_session.scene());
    if (m_options.cullFrom)
        m_options.cullFrom = m_camera;
}

void ViewState::setCamera(const Camera& camera) {
    if (std::exchange(m_camera, camera) == camera || !m_session.scene())
        return;
    m_session.simulation().movePlayer(camera.position);
    Q_EMIT cameraMoved();
}

void ViewState::setOptions(const ViewOptions& options) {
    if (std::exchange(m_options, options) != options)
        Q_EMIT optionsChanged();
}

const InspectorState& ViewState::inspectorState() const {
    return m_session.m_inspectorState;
}

void ViewState::showFrame(std::shared_ptr<const FrameSnapshot> snapshot,
                          const std::optional<TraceTransform>& traceTransform) {
    const Scene* scene = m_session.scene();
    if (!scene)
        return;
    InspectorState& displayed = m_session.m_inspectorState;
    const bool wasTrace = displayed.showsTrace();
    displayed.playback = snapshot && traceTransform
                             ? std::make_shared<FramePlayback>(*snapshot, *traceTransform, scene->models())
                             : nullptr;
    displayed.snapshot = std::move(snapshot);
    // A trace has its own entity and model numbers, so a selection does not carry over to it or back from it.
    if (wasTrace != displayed.showsTrace())
        displayed.selection = {};
    Q_EMIT displayedFrameChanged();
}

void ViewState::goToSelection() {
    Q_EMIT goingToSelection();
    const Scene* scene = m_session.scene();
    if (const auto camera = scene ? viewpointOn(*scene, inspectorState(), m_camera) : std::nullopt)
        setCamera(*camera);
    else
        m_session.report(m_session.selection().empty() ? tr("Nothing is selected")
                                                       : tr("The selection is not drawn anywhere"));
}

} // namespace wadwright
