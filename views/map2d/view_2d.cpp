#include "views/map2d/view_2d.h"

#include "views/map2d/layers/element_highlights.h"
#include "views/map2d/layers/grid_linedefs_camera.h"
#include "views/map2d/layers/inspection_layer.h"
#include "views/map2d/layers/thing_layer.h"
#include "views/map2d/map2d_labels.h"
#include "views/panels/text_formatting.h"
#include "views/render/scene_renderer.h"

namespace wadwright {
namespace {

constexpr double minViewScale = 1.0 / 512;
constexpr double maxViewScale = 32;
constexpr double marginPixels = 20;
constexpr double emptyMapScale = 0.5;
constexpr int edgePanInterval = 30; // ms

Map2dRenderer::Layer layerOf(Map2dShapes shapes) {
    return std::make_shared<const Map2dShapes>(std::move(shapes));
}

} // namespace

View2d::View2d(MapSession& session, GraphicsApi api, QWidget* parent)
    : RhiView(session, api, parent), m_editor(session), m_labels(new Map2dLabels(this)), m_overlay(layerOf({})) {
    setAccessibleName(tr("2D map"));
    connect(&session, &MapSession::sceneReplaced, this, [this](bool keptView) {
        m_floors = m_lines = m_things = m_modeMarks = m_arrows = m_recordedInstances = nullptr;
        if (!keptView)
            fit();
    });
    connect(&session, &MapSession::mapEdited, this, &View2d::invalidateLayers);
    connect(&session.view(), &ViewState::goingToSelection, this, [this] {
        if (this->session().scene() && this->session().view().inspection().showsLevel())
            bringIntoView(boundsOf(m_editor.index(), m_editor.selection()));
    });
    connect(&m_editor, &Map2dEditor::changed, this, &View2d::updateEditorOverlay);
    connect(&m_editor, &Map2dEditor::stateChanged, this, [this] {
        m_modeMarks = m_arrows = nullptr;
        if (std::exchange(m_fill, m_editor.settings().fill) != m_editor.settings().fill)
            m_floors = nullptr;
        update();
    });
    connect(&session.view(), &ViewState::optionsChanged, this, [this] {
        if (const bool bright = this->session().view().options().fullBright;
            std::exchange(m_fullBright, bright) != bright) {
            m_floors = nullptr;
            update();
        }
    });
    m_edgeTimer.setInterval(edgePanInterval);
    m_edgeTimer.callOnTimeout(this, &View2d::panTowardsPointer);
    connect(&session, &MapSession::sceneChanged, this, [this] {
        const Scene& scene = *this->session().scene();
        if (std::exchange(m_room, scene.liveRoom()) != scene.liveRoom())
            m_floors = nullptr;
        const std::uint64_t revision = scene.actors().revision();
        if (std::exchange(m_thingsRevision, revision) != revision || scene.isSimulating()) {
            m_things = nullptr;
            update();
        }
    });
    connect(&session.view(), &ViewState::displayedFrameChanged, this, [this] {
        const Inspection& inspection = this->session().view().inspection();
        const auto before = std::exchange(m_playback, inspection.playback);
        if (before != m_playback)
            m_things = m_recordedInstances = nullptr;
        const auto instanceBoundsOf = [](const std::shared_ptr<const FramePlayback>& displayed) {
            return displayed && !displayed->traceTransform.showsLevel
                       ? std::optional(std::pair(displayed->traceTransform.instanceBounds.low,
                                                 displayed->traceTransform.instanceBounds.high))
                       : std::nullopt;
        };
        if (instanceBoundsOf(before) != instanceBoundsOf(m_playback))
            fit();
        update();
    });
    connect(&session.view(), &ViewState::cameraMoved, this, qOverload<>(&QWidget::update));
    connect(&session, &MapSession::selectionChanged, this, qOverload<>(&QWidget::update));
}

View2d::~View2d() {
    // Cancel now: that rolls back a drag, and the view must not be partly destroyed when it receives the signals.
    m_editor.cancel();
}

void View2d::invalidateLayers(const ChangeSet& changes) {
    m_things = m_modeMarks = m_arrows = nullptr;
    if (!changes.vertices.empty() || !changes.linedefs.empty() || !changes.sidedefs.empty() || !changes.sectors.empty())
        m_floors = m_lines = nullptr;
    m_fitted = false;
    update();
}

void View2d::updateEditorOverlay() {
    Map2dOverlay overlay{m_camera.scale};
    m_editor.draw(overlay);
    if (overlay.shapes != *m_overlay) {
        m_overlay = layerOf(std::move(overlay.shapes));
        update();
    }
    QList<Map2dLabels::Label> labels;
    for (const Map2dLabel& label : overlay.labels)
        labels.push_back({fromMap(label.at), {label.side.x, -label.side.y}, label.text});
    const Gesture* gesture = m_editor.gesture();
    const bool isEmpty = session().scene() && session().view().inspection().showsLevel() && !gesture &&
                         session().scene()->map().linedefs.size() == 0;
    m_labels->present(labels,
                      isEmpty ? tr("Draw the first room\n\n%1, then drag a rectangle.\nOr %2, then click its corners.")
                                    .arg(shortcutText("draw.rectangle"), shortcutText("draw.lines"))
                              : QString());
    setHint(m_editor.hints().join("   ·   "));
    setCursor(m_spaceHeld ? Qt::OpenHandCursor : gesture ? gesture->cursor() : Qt::ArrowCursor);
}

void View2d::createRenderer() {
    m_renderer = std::make_unique<Map2dCache>(*rhi(), renderTarget()->renderPassDescriptor());
}

void View2d::releaseResources() {
    m_renderer.reset();
    RhiView::releaseResources();
}

void View2d::draw(QRhiCommandBuffer& commands, const Scene& scene) {
    if (!m_floors)
        m_floors = layerOf(drawSectors(scene, m_fill, m_fullBright));
    if (!m_lines)
        m_lines = layerOf(drawLinedefs(scene.map()));
    if (!m_modeMarks) {
        Map2dOverlay marks{m_camera.scale};
        drawModeMarkers(marks, scene, m_editor.mode());
        m_modeMarks = layerOf(std::move(marks.shapes));
    }
    const Inspection& inspection = session().view().inspection();
    if (!m_things) {
        ThingShapes things = drawThings(scene, !inspection.playback, thingZoomOf(m_camera.scale));
        m_things = layerOf(std::move(things.discs));
        m_icons = layerOf(std::move(things.icons));
    }
    if (!m_arrows) {
        Map2dOverlay arrows{m_camera.scale};
        if (m_editor.settings().showsAllArrows)
            m_editor.arrows().drawAll(arrows);
        m_arrows = layerOf(std::move(arrows.shapes));
    }
    if (!m_recordedInstances)
        m_recordedInstances = layerOf(inspection.playback ? drawRecordedInstances(scene, inspection) : Map2dShapes{});
    refreshGrid();
    static const Map2dRenderer::Layer nothing = layerOf({});
    const auto ofLevel = [&](const Map2dRenderer::Layer& layer) { return inspection.showsLevel() ? layer : nothing; };
    const std::array cachedLayers{ofLevel(m_floors), m_grid,
                                  ofLevel(m_lines),  ofLevel(m_things),
                                  ofLevel(m_icons),  ofLevel(m_modeMarks),
                                  ofLevel(m_arrows), m_recordedInstances};
    const std::array dynamicLayers{layerOf(drawInspection(scene, inspection, m_camera.scale)), m_overlay,
                                   layerOf(drawCamera(session().view().camera(), m_camera.scale))};
    m_renderer->render(commands, *renderTarget(), cachedLayers, dynamicLayers, m_camera, devicePixelRatio(),
                       voidColour);
}

void View2d::refreshGrid() {
    // The grid extends well beyond the view, so that panning seldom has to rebuild it.
    constexpr double stridePixels = 1024;
    const double stride = stridePixels / m_camera.scale;
    const glm::dvec2 reach = (glm::dvec2(width(), height()) / 2.0 + double{Map2dCache::margin}) / m_camera.scale;
    const Box2 area{glm::floor((m_camera.centre - reach) / stride) * stride,
                    glm::ceil((m_camera.centre + reach) / stride) * stride};
    const int spacing = m_editor.settings().grid;
    const std::tuple wanted(area.low, area.high, m_camera.scale, spacing);
    if (std::exchange(m_gridKey, wanted) != wanted)
        m_grid = layerOf(drawGrid(area, m_camera.scale, spacing));
}

glm::dvec2 View2d::toMap(QPointF position) const {
    return m_camera.centre + glm::dvec2(position.x() - width() / 2.0, height() / 2.0 - position.y()) / m_camera.scale;
}

QPointF View2d::fromMap(glm::dvec2 point) const {
    const glm::dvec2 offset = (point - m_camera.centre) * m_camera.scale;
    return {width() / 2.0 + offset.x, height() / 2.0 - offset.y};
}

void View2d::fit() {
    Map2dCamera camera{.scale = emptyMapScale};
    Box2 bounds = session().scene() ? session().scene()->level().geometry().bounds() : Box2{};
    if (!session().view().inspection().showsLevel()) {
        const Box3& instanceBounds = session().view().inspection().playback->traceTransform.instanceBounds;
        bounds = instanceBounds.empty()
                     ? Box2{}
                     : Box2{glm::dvec2(instanceBounds.low) - 64.0, glm::dvec2(instanceBounds.high) + 64.0};
    }
    if (!bounds.empty()) {
        const glm::dvec2 scales = (glm::dvec2(width(), height()) - 2 * marginPixels) / glm::max(bounds.size(), 256.0);
        camera = {bounds.centre(), std::clamp(std::min(scales.x, scales.y), minViewScale, maxViewScale)};
    }
    setCamera(camera);
    m_fitted = true;
}

void View2d::bringIntoView(const Box2& box) {
    constexpr double surroundings = 768;
    if (box.empty())
        return;
    const glm::dvec2 scales = (glm::dvec2(width(), height()) - 4 * marginPixels) / glm::max(box.size(), 1.0);
    const double legible = std::max(m_camera.scale, std::min(width(), height()) / surroundings);
    setCamera({box.centre(), std::clamp(std::min({legible, scales.x, scales.y}), minViewScale, maxViewScale)});
}

void View2d::setCamera(const Map2dCamera& camera) {
    if (thingZoomOf(m_camera.scale) != thingZoomOf(camera.scale))
        m_things = nullptr;
    if (std::exchange(m_camera, camera).scale != camera.scale)
        m_modeMarks = m_arrows = nullptr;
    m_fitted = false;
    sendPointer();
    update();
}

void View2d::zoomBy(double factor) {
    zoomAt(QRectF(rect()).center(), factor);
}

void View2d::zoomAt(QPointF position, double factor) {
    const glm::dvec2 fixed = toMap(position);
    const double scale = std::clamp(m_camera.scale * factor, minViewScale, maxViewScale);
    setCamera({fixed + (m_camera.centre - fixed) * (m_camera.scale / scale), scale});
}

void View2d::panBy(QPointF pixels) {
    setCamera({m_camera.centre - glm::dvec2(pixels.x(), -pixels.y()) / m_camera.scale, m_camera.scale});
}

void View2d::resizeEvent(QResizeEvent* event) {
    RhiView::resizeEvent(event);
    if (m_fitted)
        fit();
    else
        sendPointer();
}

} // namespace wadwright
