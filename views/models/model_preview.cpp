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

ModelPreview::ModelPreview(LiveScene& stage, GraphicsApi api, QWidget* parent) : RhiView(stage, api, parent) {
    setAccessibleName(tr("Model preview"));
    setToolTip(tr("Drag: turn   ·   Wheel: zoom   ·   Click: start or stop turning\n"
                  "The plate is as wide as the thing, and points the way it faces"));
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::OpenHandCursor);
    stage.setPlaying(false);
    connect(&stage, &LiveScene::sceneChanged, this, qOverload<>(&QWidget::update));
    m_turning.setInterval(1000 / ticsPerSecond);
    connect(&m_turning, &QTimer::timeout, this, [this] {
        m_turn = std::fmod(m_turn + degreesPerTic, 360.0F);
        update();
    });
}

void ModelPreview::setStage(std::unique_ptr<Scene> scene, const Box3& framed) {
    m_framed = framed;
    live().setScene(std::move(scene));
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
    m_renderer->render(commands, *renderTarget(), scene, stageCamera(m_framed, m_turn, m_tilt, aspect, m_zoom),
                       {.cull = false, .fullBright = true});
}

void ModelPreview::setTurning(bool turning) {
    m_turnsItself = turning;
    turning ? m_turning.start() : m_turning.stop();
}

void ModelPreview::clicked(QPointF /*position*/) {
    setTurning(!m_turnsItself);
}

void ModelPreview::dragged(QPointF by) {
    setTurning(false);
    m_turn -= static_cast<float>(by.x()) * degreesPerPixel;
    m_tilt = std::clamp(m_tilt + static_cast<float>(by.y()) * degreesPerPixel, -20.0F, 85.0F);
    update();
}

void ModelPreview::wheelEvent(QWheelEvent* event) {
    const float notches = static_cast<float>(event->angleDelta().y()) / float{QWheelEvent::DefaultDeltasPerStep};
    m_zoom = std::clamp(m_zoom * std::pow(zoomPerNotch, notches), 0.25F, 4.0F);
    update();
}

void ModelPreview::enterEvent(QEnterEvent* /*event*/) {
    // It has no use for the keys, so it leaves them with the field that is being typed in.
}

void ModelPreview::showEvent(QShowEvent* event) {
    RhiView::showEvent(event);
    live().setPlaying(true);
    setTurning(m_turnsItself);
}

void ModelPreview::hideEvent(QHideEvent* event) {
    RhiView::hideEvent(event);
    live().setPlaying(false);
    m_turning.stop();
}

} // namespace wadwright
