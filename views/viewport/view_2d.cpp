#include "views/viewport/view_2d.h"

#include "views/render/scene_renderer.h"
#include "views/viewport/plan_drawing.h"
#include "views/viewport/plan_inspection.h"

#include <QMouseEvent>

namespace wadwright {
namespace {

constexpr double leastScale = 1.0 / 512;
constexpr double mostScale = 32;
constexpr double zoomPerWheelNotch = 1.25;
constexpr double pickPixels = 7;
constexpr double marginPixels = 20;
constexpr double panPixelsPerKey = 48;

PlanRenderer::Layer layerOf(PlanShapes shapes) {
    return std::make_shared<const PlanShapes>(std::move(shapes));
}

} // namespace

View2d::View2d(LiveScene& live, GraphicsApi api, QWidget* parent) : RhiView(live, api, parent) {
    setAccessibleName(tr("2D map"));
    connect(&live, &LiveScene::sceneReplaced, this, [this](bool keptView) {
        m_floors = m_lines = m_things = m_reenacted = nullptr;
        m_hovered.reset();
        if (!keptView)
            fit();
    });
    connect(&live, &LiveScene::sceneChanged, this, [this] {
        const Scene& scene = *this->live().scene();
        if (std::exchange(m_room, scene.liveRoom()) != scene.liveRoom())
            m_floors = nullptr;
        const std::uint64_t revision = scene.population().revision();
        if (std::exchange(m_thingsRevision, revision) != revision || scene.isSimulating()) {
            m_things = nullptr;
            update();
        }
    });
    connect(&live, &LiveScene::inspectionChanged, this, [this] {
        const Inspection& inspection = this->live().inspection();
        const auto before = std::exchange(m_reenactment, inspection.reenactment);
        if (before != m_reenactment)
            m_things = m_reenacted = nullptr;
        if ((!before || before->staging.showsLevel) != inspection.showsLevel())
            fit();
        update();
    });
    for (const auto signal : {&LiveScene::cameraMoved, &LiveScene::selectionChanged})
        connect(&live, signal, this, qOverload<>(&QWidget::update));
}

void View2d::createRenderer() {
    m_renderer = std::make_unique<PlanRenderer>(*rhi(), renderTarget()->renderPassDescriptor());
}

void View2d::releaseResources() {
    m_renderer.reset();
    RhiView::releaseResources();
}

void View2d::draw(QRhiCommandBuffer& commands, const Scene& scene) {
    if (!m_floors)
        m_floors = layerOf(drawFloors(scene));
    if (!m_lines)
        m_lines = layerOf(drawLines(scene.map()));
    const Inspection& inspection = live().inspection();
    if (!m_things)
        m_things = layerOf(drawThings(scene, !inspection.reenactment));
    if (!m_reenacted)
        m_reenacted = layerOf(inspection.reenactment ? drawReenacted(scene, inspection) : PlanShapes{});
    const auto ofLevel = [&](const PlanRenderer::Layer& layer) {
        return inspection.showsLevel() ? layer : layerOf({});
    };
    const std::array layers{
        ofLevel(m_floors),
        layerOf(drawGrid({toMap(QPoint(0, height())), toMap(QPoint(width(), 0))}, m_camera.scale)),
        ofLevel(m_lines),
        ofLevel(m_things),
        m_reenacted,
        layerOf(drawInspection(scene, inspection, m_camera.scale)),
        layerOf(drawMarks(scene.map(), live().camera(), m_camera.scale, m_hovered, live().selectedLine()))};
    m_renderer->render(commands, *renderTarget(), layers, m_camera, devicePixelRatio(), voidColour);
}

glm::dvec2 View2d::toMap(QPointF position) const {
    return m_camera.centre + glm::dvec2(position.x() - width() / 2.0, height() / 2.0 - position.y()) / m_camera.scale;
}

QPointF View2d::fromMap(glm::dvec2 point) const {
    const glm::dvec2 offset = (point - m_camera.centre) * m_camera.scale;
    return {width() / 2.0 + offset.x, height() / 2.0 - offset.y};
}

void View2d::fit() {
    m_fitted = true;
    m_camera = {};
    Box2 bounds = live().scene() ? live().scene()->level().plan().bounds() : Box2{};
    if (!live().inspection().showsLevel()) {
        const Box3& crowd = live().inspection().reenactment->staging.crowd;
        bounds = crowd.empty() ? Box2{} : Box2{glm::dvec2(crowd.low) - 64.0, glm::dvec2(crowd.high) + 64.0};
    }
    if (!bounds.empty()) {
        const glm::dvec2 scales = (glm::dvec2(width(), height()) - 2 * marginPixels) / glm::max(bounds.size(), 256.0);
        m_camera = {bounds.centre(), std::clamp(std::min(scales.x, scales.y), leastScale, mostScale)};
    }
    update();
}

void View2d::zoomBy(double factor) {
    zoomAt(QRectF(rect()).center(), factor);
}

void View2d::zoomAt(QPointF position, double factor) {
    const glm::dvec2 fixed = toMap(position);
    m_camera.scale = std::clamp(m_camera.scale * factor, leastScale, mostScale);
    m_camera.centre += fixed - toMap(position);
    m_fitted = false;
    update();
}

void View2d::dragged(QPointF by) {
    m_camera.centre -= glm::dvec2(by.x(), -by.y()) / m_camera.scale;
    m_fitted = false;
    update();
}

std::optional<LinedefId> View2d::lineAt(QPointF position) const {
    if (!live().inspection().showsLevel())
        return std::nullopt;
    return live().scene()->level().plan().nearestLine(toMap(position), pickPixels / m_camera.scale);
}

void View2d::clicked(QPointF position) {
    const ShownInstances shown(*live().scene(), live().inspection());
    const auto sector =
        live().inspection().showsLevel() ? live().scene()->level().plan().sectorAt(toMap(position)) : std::nullopt;
    if (const auto slot = slotNear(shown, toMap(position), pickPixels / 2 / m_camera.scale))
        live().select(shown.selectionOf(*slot));
    else if (const auto line = lineAt(position))
        live().select({.elements = {.linedefs = {*line}}});
    else
        live().select(sector ? SharedSelection{.elements = {.sectors = {*sector}}} : SharedSelection{});
}

void View2d::refreshHover() {
    const bool hovering = live().scene() && pointer();
    const auto line = hovering && !isDragging() ? lineAt(*pointer()) : std::nullopt;
    if (std::exchange(m_hovered, line) != line)
        update();
    if (!hovering)
        return;
    const glm::dvec2 point = toMap(*pointer());
    QStringList parts{QString("%1, %2").arg(std::lround(point.x)).arg(std::lround(point.y))};
    if (line)
        parts << tr("Click: select %1").arg(live().describe(*line));
    parts << tr("Drag: pan") << tr("Wheel: zoom") << tr("Double click: move the camera here");
    setHint(parts.join("   ·   "));
}

void View2d::resizeEvent(QResizeEvent* event) {
    RhiView::resizeEvent(event);
    if (m_fitted)
        fit();
}

void View2d::mouseMoveEvent(QMouseEvent* event) {
    RhiView::mouseMoveEvent(event);
    refreshHover();
}

void View2d::leaveEvent(QEvent* event) {
    RhiView::leaveEvent(event);
    refreshHover();
}

void View2d::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (live().scene() && event->button() == Qt::LeftButton)
        live().setCamera({live().scene()->eyeAt(toMap(event->position())), live().camera().yaw});
}

void View2d::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
    zoomAt(event->position(), std::pow(zoomPerWheelNotch, notches));
}

void View2d::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: dragged({panPixelsPerKey, 0}); break;
    case Qt::Key_Right: dragged({-panPixelsPerKey, 0}); break;
    case Qt::Key_Up: dragged({0, panPixelsPerKey}); break;
    case Qt::Key_Down: dragged({0, -panPixelsPerKey}); break;
    case Qt::Key_C:
    case Qt::Key_Escape: live().select({}); break;
    default: RhiView::keyPressEvent(event);
    }
}

} // namespace wadwright
