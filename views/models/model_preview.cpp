#include "views/models/model_preview.h"

#include "core/base/tics.h"

#include <QWheelEvent>
#include <rhi/qrhi.h>

namespace wadwright {
namespace {

constexpr float degreesPerTic = 0.8F;
constexpr float degreesPerPixel = 0.7F;
constexpr float zoomPerNotch = 1.15F;

} // namespace

ModelPreview::ModelPreview(MapSession& stage, GraphicsApi api, QWidget* parent) : RhiView(stage, api, parent) {
    setAccessibleName(tr("Model preview"));
    setToolTip(tr("Drag: rotate   ·   Wheel: zoom   ·   Click: start or stop rotating\n"
                  "The base plate shows the thing's width and the direction it faces"));
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::OpenHandCursor);
    stage.simulation().setPlaying(false);
    connect(&stage, &MapSession::sceneChanged, this, qOverload<>(&QWidget::update));
    m_rotationTimer.setInterval(1000 / ticsPerSecond);
    connect(&m_rotationTimer, &QTimer::timeout, this, [this] {
        m_yaw = std::fmod(m_yaw + degreesPerTic, 360.0F);
        update();
    });
}

void ModelPreview::setStage(std::unique_ptr<Scene> scene, const Box3& framed) {
    m_framed = framed;
    session().open(std::move(scene));
}

void ModelPreview::createRenderer() {
    m_renderer = std::make_unique<SceneRenderer>(*rhi(), renderTarget()->renderPassDescriptor());
}

void ModelPreview::releaseResources() {
    m_renderer.reset();
    RhiView::releaseResources();
}

void ModelPreview::draw(QRhiCommandBuffer& commands, const Scene& scene) {
    const float aspect = static_cast<float>(width()) / static_cast<float>(height());
    m_renderer->render(commands, *renderTarget(), scene, modelPreviewCamera(m_framed, m_yaw, m_pitch, aspect, m_zoom),
                       {.cull = false, .fullBright = true});
}

void ModelPreview::setAutoRotating(bool rotating) {
    m_autoRotates = rotating;
    rotating ? m_rotationTimer.start() : m_rotationTimer.stop();
}

void ModelPreview::clicked(QPointF /*position*/) {
    setAutoRotating(!m_autoRotates);
}

void ModelPreview::dragged(QPointF by) {
    setAutoRotating(false);
    m_yaw -= static_cast<float>(by.x()) * degreesPerPixel;
    m_pitch = std::clamp(m_pitch + static_cast<float>(by.y()) * degreesPerPixel, -20.0F, 85.0F);
    update();
}

void ModelPreview::wheelEvent(QWheelEvent* event) {
    const float notches = static_cast<float>(event->angleDelta().y()) / float{QWheelEvent::DefaultDeltasPerStep};
    m_zoom = std::clamp(m_zoom * std::pow(zoomPerNotch, notches), 0.25F, 4.0F);
    update();
}

void ModelPreview::enterEvent(QEnterEvent* /*event*/) {
    // The preview uses no keys, so it does not take the keyboard focus from the field that is being edited.
}

void ModelPreview::showEvent(QShowEvent* event) {
    RhiView::showEvent(event);
    session().simulation().setPlaying(true);
    setAutoRotating(m_autoRotates);
}

void ModelPreview::hideEvent(QHideEvent* event) {
    RhiView::hideEvent(event);
    session().simulation().setPlaying(false);
    m_rotationTimer.stop();
}

} // namespace wadwright
