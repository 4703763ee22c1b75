#include "views/view3d/view_3d.h"

#include "views/panels/text_formatting.h"

#include <QApplication>
#include <rhi/qrhi.h>

namespace wadwright {
namespace {

constexpr int flyInterval = 8;          // ms
constexpr float maxStepSeconds = 0.25F; // seconds

} // namespace

View3d::View3d(Map2dEditor& map2dEditor, GraphicsApi api, QWidget* parent)
    : RhiView(map2dEditor.session(), api, parent), m_editor(map2dEditor) {
    setAccessibleName(tr("3D view"));
    const auto unlockPick = [this] { m_lockedPick.reset(); };
    connect(&session(), &MapSession::sceneAboutToReset, this, unlockPick);
    connect(&session().view(), &ViewState::cameraMoved, this, unlockPick);
    connect(&session().simulation(), &Simulation::modeChanged, this, unlockPick);
    const auto refresh = [this] {
        // Apply gravity again, because the floor may have moved or the camera may have been teleported.
        if (m_controls.walks && !m_flyTimer.isActive())
            m_flyTimer.start();
        refreshHover();
        update();
    };
    connect(&session(), &MapSession::sceneChanged, this, refresh);
    connect(&session(), &MapSession::selectionChanged, this, refresh);
    connect(&session().view(), &ViewState::cameraMoved, this, refresh);
    connect(&session().view(), &ViewState::displayedFrameChanged, this, refresh);
    connect(&session().simulation(), &Simulation::modeChanged, this, refresh);
    connect(&session().view(), &ViewState::optionsChanged, this, qOverload<>(&QWidget::update));
    connect(&m_editor, &SurfaceEditor::textureChosen, this, &View3d::refreshHover);
    m_flyTimer.setInterval(flyInterval);
    connect(&m_flyTimer, &QTimer::timeout, this, &View3d::fly);
}

View3d::~View3d() {
    // Cancel now: that rolls back a drag, and the view must not be partly destroyed when it receives the signals.
    m_editor.endDrag(false);
}

void View3d::createRenderer() {
    m_renderer = std::make_unique<SceneRenderer>(*rhi(), renderTarget()->renderPassDescriptor());
}

void View3d::releaseResources() {
    m_renderer.reset();
    RhiView::releaseResources();
}

void View3d::draw(QRhiCommandBuffer& commands, const Scene& scene) {
    const FrameStats stats = m_renderer->render(commands, *renderTarget(), scene, session().view().camera(),
                                                session().view().options(), session().view().inspectorState());
    m_gpuMilliseconds = 1000 * commands.lastCompletedGpuTime();
    if (std::exchange(m_stats, stats) != stats)
        Q_EMIT statsChanged();
    Q_EMIT frameDrawn();
    if (const std::string& limitError = m_renderer->limitError();
        std::exchange(m_limitError, limitError) != limitError && !limitError.empty())
        Q_EMIT failed(QString::fromStdString(limitError));
    if (!m_wantsComparison && m_elementsToCorrupt.empty())
        return;
    const std::vector<GpuCheckTarget> copies = m_renderer->gpuCopiesOf(scene, session().view().inspectorState());
    for (const auto& [buffer, range] : std::exchange(m_elementsToCorrupt, {})) {
        if (const auto copy = std::ranges::find(copies, buffer, &GpuCheckTarget::buffer); copy != copies.end())
            corruptGpuCopy(*copy, range.first, commands);
        update();
    }
    if (std::exchange(m_wantsComparison, false))
        Q_EMIT buffersCompared(compareGpuCopies(copies, commands));
}

void View3d::compareBuffersWithGpu() {
    m_wantsComparison = true;
    update();
}

void View3d::corruptGpuElement(BufferId buffer, std::uint32_t element) {
    m_elementsToCorrupt.push_back({buffer, {element, 1}});
    update();
}

void View3d::reuploadBuffers() {
    releaseResources();
    update();
}

bool View3d::spawnsOnClick() const {
    return session().simulation().canSpawn() && !session().view().inspectorState().showsTrace() &&
           session().spawner().clickSpawns() != QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier);
}

PickResult View3d::pickAt(QPointF position) const {
    const glm::vec2 point(2 * position.x() / width() - 1, 1 - 2 * position.y() / height());
    const float aspect = static_cast<float>(width()) / static_cast<float>(height());
    PickResult pick = pickAlongRay(*session().scene(), session().view().camera().rayThrough(point, aspect),
                                   session().view().inspectorState());
    if (!session().view().options().things)
        pick = {.surface = pick.surface,
                .spawnSpot = pick.spawnSpot,
                .thingSpot = pick.thingSpot,
                .skyPlane = pick.skyPlane,
                .usableLine = pick.usableLine};
    return pick;
}

QPointF View3d::pixelOf(glm::vec3 point) const {
    const Camera& camera = session().view().camera();
    const glm::vec2 size(width(), height());
    const glm::vec4 clip = camera.clipFromEye(size.x / size.y) * glm::vec4(point - camera.position, 1);
    const glm::dvec2 pixel(size * (0.5F + glm::vec2(clip.x, -clip.y) / (2 * clip.w)));
    return {pixel.x, pixel.y};
}

void View3d::refreshHover() {
    // Keep the target while the context menu is open, because its commands apply to what it was opened on.
    if (m_lockedPick && QApplication::activePopupWidget())
        return;
    const Scene* scene = session().scene();
    const bool canPick = scene && pointer() && !m_press.hasMoved;
    const PickResult pick = !canPick ? PickResult{} : m_lockedPick ? *m_lockedPick : pickAt(*pointer());
    const bool edits = !spawnsOnClick() && session().view().inspectorState().showsLevel();
    m_editor.setHovered(session().view().inspectorState().showsLevel() ? pick : PickResult{});
    ViewOptions options = session().view().options();
    options.hoveredSlot = spawnsOnClick() ? pick.enemySlot : pick.slot;
    options.hoveredSurface = edits && options.overlays && m_editor.hoveredSurface() ? pick.surface : std::nullopt;
    options.hoveredThing = edits ? m_editor.hoveredThing() : std::nullopt;
    session().view().setOptions(options);
    if (!scene || !pointer())
        return;
    setHint(hintsFor(pick).join("   ·   "));
    setCursor(m_editor.isDragging()           ? Qt::ClosedHandCursor
              : pick.enemy && spawnsOnClick() ? Qt::CrossCursor
                                              : Qt::ArrowCursor);
}

QStringList View3d::hintsFor(const PickResult& pick) const {
    if (m_editor.isDragging())
        return m_editor.hints();
    const Scene& scene = *session().scene();
    const auto nameOf = [&](ModelId model) { return QString::fromStdString(scene.models()[model].name); };
    const Actor* enemy = pick.enemy ? scene.actors().find(*pick.enemy) : nullptr;
    QStringList parts;
    if (!spawnsOnClick() && pick.slot && !pick.thing) {
        const auto source = DisplayedInstances(scene, session().view().inspectorState()).sourceOf(*pick.slot);
        parts << (source ? tr("Click: select slot %1").arg(source->slot) : tr("Click: select the model"));
    } else if (!spawnsOnClick())
        parts << m_editor.hints();
    else if (enemy)
        parts << tr("Click: kill %1").arg(nameOf(enemy->model));
    else if (pick.spawnSpot)
        parts << tr("Click: spawn %1").arg(nameOf(session().spawner().chosenModel()));
    if (pick.usableLine && scene.map().linedefs.contains(*pick.usableLine))
        parts << tr("%1: use %2").arg(shortcutText("level.use"), describeLinedef(scene, *pick.usableLine));
    parts << tr("Drag: look")
          << (m_controls.walks ? tr("%1: walk") : tr("%1: fly"))
                 .arg(shortcutText("camera.forward") + shortcutText("camera.left") + shortcutText("camera.back") +
                      shortcutText("camera.right"));
    if (!session().view().inspectorState().showsTrace())
        parts << tr("Right click: menu");
    if (!session().view().inspectorState().showsTrace() && session().simulation().canSpawn())
        parts << (spawnsOnClick() ? tr("Ctrl+click: select") : tr("Ctrl+click: spawn or kill"));
    return parts;
}

void View3d::use() {
    if (!session().scene())
        return;
    if (const auto line = pickAt(pointer().value_or(QRectF(rect()).center())).usableLine)
        session().simulation().trigger(*line);
    else
        session().report(tr("Nothing to use there. Point at a door, a lift or a switch"));
}

void View3d::bindMotion(QAction* action, Motion motion) {
    m_motions[action] = motion;
}

void View3d::step(Motion motion) {
    FlyControls singleStep = m_controls;
    singleStep.hold(0, motion);
    session().view().setCamera(
        singleStep.move(session().scene()->level(), session().view().camera(), maxStepSeconds, false));
}

void View3d::setWalking(bool walks) {
    m_controls.walks = walks;
    m_flyTimer.start();
}

void View3d::setSpeeds(float move, float look) {
    m_controls.moveSpeed = move;
    m_controls.lookSpeed = look;
}

void View3d::fly() {
    const float seconds = m_flyClock.isValid() ? static_cast<float>(m_flyClock.nsecsElapsed()) * 1e-9F
                                               : static_cast<float>(flyInterval) / 1000;
    m_flyClock.start();
    if (session().scene() && (m_controls.isMoving() || m_controls.walks))
        session().view().setCamera(m_controls.move(session().scene()->level(), session().view().camera(),
                                                   std::min(seconds, maxStepSeconds), m_fast));
    if (!m_controls.isMoving()) {
        m_flyTimer.stop();
        m_flyClock.invalidate();
    }
}

} // namespace wadwright
