#include "views/map2d/view_2d.h"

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

} // namespace

View2d::View2d(MapSession& session, GraphicsApi api, QWidget* parent)
    : RhiView(session, api, parent), m_editor(session), m_labels(new Map2dLabels(this)) {
    setAccessibleName(tr("2D map"));
    connect(&session, &MapSession::sceneReplaced, this, [this](bool keptView) {
        if (!keptView)
            fit();
    });
    connect(&session, &MapSession::mapEdited, this, [this] { m_fitted = false; });
    connect(&session.view(), &ViewState::goingToSelection, this, [this] {
        if (this->session().scene() && this->session().view().inspectorState().showsLevel())
            bringIntoView(boundsOf(m_editor.index(), m_editor.selection()));
    });
    connect(&m_editor, &Map2dEditor::changed, this, &View2d::updateEditorOverlay);
    m_edgeTimer.setInterval(edgePanInterval);
    m_edgeTimer.callOnTimeout(this, &View2d::panTowardsPointer);
    connect(&session.view(), &ViewState::displayedFrameChanged, this, [this] {
        const auto before = std::exchange(m_playback, this->session().view().inspectorState().playback);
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
    const auto requestRepaint = [this] { update(); };
    connect(&m_layers, &Map2dLayers::outOfDate, this, requestRepaint);
    connect(&m_editor, &Map2dEditor::stateChanged, this, requestRepaint);
    connect(&session.view(), &ViewState::optionsChanged, this, requestRepaint);
    connect(&session.view(), &ViewState::cameraMoved, this, requestRepaint);
    connect(&session, &MapSession::selectionChanged, this, requestRepaint);
}

View2d::~View2d() {
    // Cancel now: that rolls back a drag, and the view must not be partly destroyed when it receives the signals.
    m_editor.cancel();
}

void View2d::updateEditorOverlay() {
    Map2dOverlay overlay{m_camera.scale};
    m_editor.draw(overlay);
    if (overlay.shapes != m_overlay) {
        m_overlay = std::move(overlay.shapes);
        update();
    }
    QList<Map2dLabels::Label> labels;
    for (const Map2dLabel& label : overlay.labels)
        labels.push_back({fromMap(label.at), {label.side.x, -label.side.y}, label.text});
    const Gesture* gesture = m_editor.gesture();
    const bool isEmpty = session().scene() && session().view().inspectorState().showsLevel() && !gesture &&
                         session().scene()->map().linedefs.size() == 0;
    m_labels->present(labels,
                      isEmpty ? tr("Draw the first room\n\n%1, then drag a rectangle.\nOr %2, then click its corners.")
                                    .arg(shortcutText("draw.rectangle"), shortcutText("draw.lines"))
                              : QString());
    setHint(m_editor.hints().join("   ·   "));
    setCursor(m_spaceHeld ? Qt::OpenHandCursor : gesture ? gesture->cursor() : Qt::ArrowCursor);
}

void View2d::createRenderer() {
    m_renderer = std::make_unique<Map2dCache>(*rhi(), renderTarget()->renderPassDescriptor(), voidColour);
}

void View2d::releaseResources() {
    m_renderer.reset();
    RhiView::releaseResources();
}

void View2d::draw(QRhiCommandBuffer& commands, const Scene& /*scene*/) {
    m_renderer->render(commands, *renderTarget(), m_layers.update(m_camera, size(), m_overlay), m_camera,
                       devicePixelRatio());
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
    if (!session().view().inspectorState().showsLevel()) {
        const Box3& instanceBounds = session().view().inspectorState().playback->traceTransform.instanceBounds;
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
    constexpr double maxVisibleUnits = 768;
    if (box.empty())
        return;
    const glm::dvec2 scales = (glm::dvec2(width(), height()) - 4 * marginPixels) / glm::max(box.size(), 1.0);
    const double legibleScale = std::max(m_camera.scale, std::min(width(), height()) / maxVisibleUnits);
    setCamera({box.centre(), std::clamp(std::min({legibleScale, scales.x, scales.y}), minViewScale, maxViewScale)});
}

void View2d::setCamera(const Map2dCamera& camera) {
    m_camera = camera;
    m_fitted = false;
    sendPointer();
    update();
}

void View2d::zoomBy(double factor) {
    zoomAt(QRectF(rect()).center(), factor);
}

void View2d::zoomAt(QPointF position, double factor) {
    const glm::dvec2 anchor = toMap(position);
    const double scale = std::clamp(m_camera.scale * factor, minViewScale, maxViewScale);
    setCamera({anchor + (m_camera.centre - anchor) * (m_camera.scale / scale), scale});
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
