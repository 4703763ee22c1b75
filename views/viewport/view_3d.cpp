#include "views/viewport/view_3d.h"

#include "views/panels/wording.h"

#include <QApplication>
#include <rhi/qrhi.h>

namespace wadwright {
namespace {

constexpr int flyInterval = 8;         // ms
constexpr float longestFlight = 0.25F; // s in one step

} // namespace

View3d::View3d(PlanEditor& plan, GraphicsApi api, QWidget* parent) : RhiView(plan.live(), api, parent), m_editor(plan) {
    setAccessibleName(tr("3D view"));
    for (const auto signal : {&LiveScene::sceneEnding, &LiveScene::cameraMoved, &LiveScene::modeChanged})
        connect(&live(), signal, this, [this] { m_heldAim.reset(); });
    for (const auto signal : {&LiveScene::sceneChanged, &LiveScene::cameraMoved, &LiveScene::inspectionChanged,
                              &LiveScene::selectionChanged, &LiveScene::modeChanged}) {
        connect(&live(), signal, this, [this] {
            // The floor may have moved under the walker, or the walker been put elsewhere.
            if (m_controls.walks && !m_flyTimer.isActive())
                m_flyTimer.start();
            refreshHover();
            update();
        });
    }
    connect(&live(), &LiveScene::optionsChanged, this, qOverload<>(&QWidget::update));
    connect(&m_editor, &SurfaceEditor::textureChosen, this, &View3d::refreshHover);
    m_flyTimer.setInterval(flyInterval);
    connect(&m_flyTimer, &QTimer::timeout, this, &View3d::fly);
}

View3d::~View3d() {
    // A drag is rolled back, and the view must still be whole when it hears of that.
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
    const FrameStats stats =
        m_renderer->render(commands, *renderTarget(), scene, live().camera(), live().options(), live().inspection());
    if (std::exchange(m_stats, stats) != stats)
        Q_EMIT statsChanged();
    Q_EMIT frameDrawn();
    if (const std::string& omission = m_renderer->omission();
        std::exchange(m_omission, omission) != omission && !omission.empty())
        Q_EMIT failed(QString::fromStdString(omission));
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
    return live().maySpawn() && !live().inspection().showsTrace() &&
           live().clickSpawns() != QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier);
}

Aim View3d::aimAt(QPointF position) const {
    const glm::vec2 point(2 * position.x() / width() - 1, 1 - 2 * position.y() / height());
    const float aspect = static_cast<float>(width()) / static_cast<float>(height());
    Aim aim = aimAlong(*live().scene(), live().camera().rayThrough(point, aspect), live().inspection());
    if (!live().options().things)
        aim = {.surface = aim.surface,
               .spawnSpot = aim.spawnSpot,
               .thingSpot = aim.thingSpot,
               .skyPlane = aim.skyPlane,
               .usableLine = aim.usableLine};
    return aim;
}

QPointF View3d::pixelOf(glm::vec3 point) const {
    const Camera& camera = live().camera();
    const glm::vec2 size(width(), height());
    const glm::vec4 clip = camera.clipFromEye(size.x / size.y) * glm::vec4(point - camera.position, 1);
    const glm::dvec2 pixel(size * (0.5F + glm::vec2(clip.x, -clip.y) / (2 * clip.w)));
    return {pixel.x, pixel.y};
}

void View3d::refreshHover() {
    // The commands of the right button's menu are for what it was opened on.
    if (m_heldAim && QApplication::activePopupWidget())
        return;
    const Scene* scene = live().scene();
    const bool aims = scene && pointer() && !m_press.hasMoved;
    const Aim aim = !aims ? Aim{} : m_heldAim ? *m_heldAim : aimAt(*pointer());
    const bool edits = !spawnsOnClick() && live().inspection().showsLevel();
    m_editor.setAim(live().inspection().showsLevel() ? aim : Aim{});
    ViewOptions options = live().options();
    options.hoveredSlot = spawnsOnClick() ? aim.enemySlot : aim.slot;
    options.hoveredSurface = edits && options.overlays && m_editor.hoveredSurface() ? aim.surface : std::nullopt;
    options.hoveredThing = edits ? m_editor.hoveredThing() : std::nullopt;
    live().setOptions(options);
    if (!scene || !pointer())
        return;
    setHint(hintsFor(aim).join("   ·   "));
    setCursor(m_editor.isDragging()          ? Qt::ClosedHandCursor
              : aim.enemy && spawnsOnClick() ? Qt::CrossCursor
                                             : Qt::ArrowCursor);
}

QStringList View3d::hintsFor(const Aim& aim) const {
    if (m_editor.isDragging())
        return m_editor.hints();
    const Scene& scene = *live().scene();
    const auto nameOf = [&](ModelId model) { return QString::fromStdString(scene.models()[model].name); };
    const Actor* enemy = aim.enemy ? scene.population().find(*aim.enemy) : nullptr;
    QStringList parts;
    if (!spawnsOnClick() && aim.slot && !aim.thing)
        parts << tr("Click: select slot %1").arg(*aim.slot);
    else if (!spawnsOnClick())
        parts << m_editor.hints();
    else if (enemy)
        parts << tr("Click: kill %1").arg(nameOf(enemy->model));
    else if (aim.spawnSpot)
        parts << tr("Click: spawn %1").arg(nameOf(live().chosenModel()));
    if (aim.usableLine && scene.map().linedefs.contains(*aim.usableLine))
        parts << tr("%1: use %2").arg(shortcutText("level.use"), live().describe(*aim.usableLine));
    parts << tr("Drag: look")
          << (m_controls.walks ? tr("%1: walk") : tr("%1: fly"))
                 .arg(shortcutText("camera.forward") + shortcutText("camera.left") + shortcutText("camera.back") +
                      shortcutText("camera.right"));
    if (!live().inspection().showsTrace())
        parts << tr("Right click: more");
    if (!live().inspection().showsTrace() && live().maySpawn())
        parts << (spawnsOnClick() ? tr("Ctrl+click: select") : tr("Ctrl+click: spawn or kill"));
    return parts;
}

void View3d::use() {
    if (!live().scene())
        return;
    if (const auto line = aimAt(pointer().value_or(QRectF(rect()).center())).usableLine)
        live().trigger(*line);
    else
        Q_EMIT live().reported(tr("Nothing to use there. Point at a door, a lift or a switch"));
}

void View3d::bindMotion(QAction* action, Motion motion) {
    m_motions[action] = motion;
}

void View3d::step(Motion motion) {
    FlyControls once = m_controls;
    once.hold(0, motion);
    live().setCamera(once.moved(live().scene()->level(), live().camera(), longestFlight, false));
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
    if (live().scene() && (m_controls.isMoving() || m_controls.walks))
        live().setCamera(
            m_controls.moved(live().scene()->level(), live().camera(), std::min(seconds, longestFlight), m_fast));
    if (!m_controls.isMoving()) {
        m_flyTimer.stop();
        m_flyClock.invalidate();
    }
}

} // namespace wadwright
