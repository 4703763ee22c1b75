#include "views/viewport/view_3d.h"

#include "core/geometry/surface_id.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <rhi/qrhi.h>

namespace wadwright {
namespace {

constexpr int flyInterval = 8;         // ms
constexpr float longestFlight = 0.25F; // s in one step
constexpr float unitsPerWheelNotch = 48;

} // namespace

View3d::View3d(LiveScene& live, GraphicsApi api, QWidget* parent) : RhiView(live, api, parent) {
    setAccessibleName(tr("3D view"));
    for (const auto signal : {&LiveScene::sceneChanged, &LiveScene::cameraMoved, &LiveScene::inspectionChanged}) {
        connect(&live, signal, this, [this] {
            refreshHover();
            update();
        });
    }
    for (const auto signal : {&LiveScene::optionsChanged, &LiveScene::selectionChanged})
        connect(&live, signal, this, qOverload<>(&QWidget::update));
    m_flyTimer.setInterval(flyInterval);
    connect(&m_flyTimer, &QTimer::timeout, this, &View3d::fly);
}

void View3d::createRenderer() {
    m_renderer = std::make_unique<SceneRenderer>(*rhi(), renderTarget()->renderPassDescriptor());
}

void View3d::releaseResources() {
    m_renderer.reset();
    RhiView::releaseResources();
}

void View3d::draw(QRhiCommandBuffer& commands, const Scene& scene) {
    const FrameStats stats =
        m_renderer->render(commands, *renderTarget(), scene, live().camera(), live().options(), live().inspection());
    if (std::exchange(m_stats, stats) != stats)
        Q_EMIT statsChanged();
    Q_EMIT frameDrawn();
    if (!m_wantsAudit && m_toPlant.empty())
        return;
    const std::vector<AuditSubject> copies = m_renderer->copiesOf(scene, live().inspection());
    for (const auto& [buffer, range] : std::exchange(m_toPlant, {})) {
        if (const auto copy = std::ranges::find(copies, buffer, &AuditSubject::buffer); copy != copies.end())
            plantDifference(*copy, range.first, commands);
        update();
    }
    if (std::exchange(m_wantsAudit, false))
        Q_EMIT audited(auditCopies(copies, commands));
}

void View3d::audit() {
    m_wantsAudit = true;
    update();
}

void View3d::plant(BufferKind buffer, std::uint32_t element) {
    m_toPlant.push_back({buffer, {element, 1}});
    update();
}

void View3d::uploadAgain() {
    releaseResources();
    update();
}

bool View3d::spawnsOnClick() const {
    return !live().inspection().showsTrace() &&
           live().clickSpawns() != QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier);
}

Aim View3d::aimAt(QPointF position) const {
    const glm::vec2 point(2 * position.x() / width() - 1, 1 - 2 * position.y() / height());
    const float aspect = static_cast<float>(width()) / static_cast<float>(height());
    Aim aim = aimAlong(*live().scene(), live().camera().rayThrough(point, aspect), live().inspection());
    if (!live().options().things)
        aim = {.surface = aim.surface, .spawnSpot = aim.spawnSpot, .usableLine = aim.usableLine};
    return aim;
}

void View3d::refreshHover() {
    const Scene* scene = live().scene();
    const Aim aim = scene && pointer() && !isDragging() ? aimAt(*pointer()) : Aim{};
    ViewOptions options = live().options();
    options.hoveredSlot = spawnsOnClick() ? aim.enemySlot : aim.slot;
    live().setOptions(options);
    if (!scene || !pointer())
        return;

    const auto nameOf = [&](ModelId model) { return QString::fromStdString(scene->models()[model].name); };
    QStringList parts;
    if (!spawnsOnClick() && aim.slot)
        parts << tr("Click: select slot %1").arg(*aim.slot);
    else if (!spawnsOnClick() && aim.surface)
        parts << tr("Click: select %1").arg(QString::fromStdString(SurfaceName::of(*aim.surface).text()));
    else if (spawnsOnClick() && aim.enemy)
        parts << tr("Click: kill %1").arg(nameOf(scene->population().find(*aim.enemy)->model));
    else if (spawnsOnClick() && aim.spawnSpot)
        parts << tr("Click: spawn %1").arg(nameOf(live().chosenModel()));
    if (!live().inspection().showsTrace())
        parts << (spawnsOnClick() ? tr("Ctrl+click: select") : tr("Ctrl+click: spawn or kill"));
    if (aim.usableLine)
        parts << tr("E: use %1").arg(live().describe(*aim.usableLine));
    parts << tr("Drag: look") << tr("WASD, Space, C: fly") << tr("Shift: faster");
    setHint(parts.join("   ·   "));
    setCursor(aim.enemy && spawnsOnClick() ? Qt::CrossCursor : Qt::ArrowCursor);
}

void View3d::clicked(QPointF position) {
    if (const Aim aim = aimAt(position); !spawnsOnClick())
        live().select(aim.slot      ? ShownInstances(*live().scene(), live().inspection()).selectionOf(*aim.slot)
                      : aim.surface ? SharedSelection::ofSurface(*aim.surface)
                                    : SharedSelection{});
    else if (aim.enemy)
        live().killEnemy(*aim.enemy);
    else if (aim.spawnSpot)
        live().spawn(*aim.spawnSpot);
    else
        Q_EMIT live().reported(tr("There is no floor there. Click a floor or a wall to spawn an enemy"));
}

void View3d::use() {
    if (!live().scene())
        return;
    if (const auto line = aimAt(pointer().value_or(QRectF(rect()).center())).usableLine)
        live().trigger(*line);
    else
        Q_EMIT live().reported(tr("Nothing to use there. Point at a door, a lift or a switch"));
}

void View3d::dragged(QPointF by) {
    live().setCamera(FlyControls::looked(live().camera(), {by.x(), by.y()}));
}

void View3d::mouseMoveEvent(QMouseEvent* event) {
    RhiView::mouseMoveEvent(event);
    refreshHover();
}

void View3d::leaveEvent(QEvent* event) {
    RhiView::leaveEvent(event);
    refreshHover();
}

void View3d::wheelEvent(QWheelEvent* event) {
    Camera camera = live().camera();
    const float notches = static_cast<float>(event->angleDelta().y()) / float{QWheelEvent::DefaultDeltasPerStep};
    camera.position += camera.forward() * notches * unitsPerWheelNotch;
    live().setCamera(camera);
}

void View3d::keyPressEvent(QKeyEvent* event) {
    // Time so far belongs to the keys held so far.
    fly();
    m_fast = event->modifiers().testFlag(Qt::ShiftModifier) || event->key() == Qt::Key_Shift;
    if (event->key() == Qt::Key_Escape)
        live().select({});
    else if (event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ||
             !m_controls.setHeld(event->key(), true))
        RhiView::keyPressEvent(event);
    else if (!m_flyTimer.isActive())
        m_flyTimer.start();
}

void View3d::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat())
        return;
    fly();
    m_fast = m_fast && event->key() != Qt::Key_Shift;
    if (!m_controls.setHeld(event->key(), false))
        RhiView::keyReleaseEvent(event);
}

void View3d::focusOutEvent(QFocusEvent* event) {
    m_controls.releaseAll();
    RhiView::focusOutEvent(event);
}

void View3d::fly() {
    const float seconds = m_flyClock.isValid() ? static_cast<float>(m_flyClock.nsecsElapsed()) * 1e-9F : 0;
    m_flyClock.start();
    if (m_controls.isMoving())
        live().setCamera(m_controls.flown(live().camera(), std::min(seconds, longestFlight), m_fast));
    else
        m_flyTimer.stop();
}

} // namespace wadwright
