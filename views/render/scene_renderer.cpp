#include "views/render/scene_renderer.h"

#include "views/render/level_pass.h"
#include "views/render/model_pass.h"
#include "views/render/shade_texture.h"
#include "views/render/sprite_pass.h"
#include "views/render/view_uniforms.h"

#include <QScopeGuard>
#include <glm/gtc/type_ptr.hpp>

namespace wadwright {

namespace {

/// Several times the 256th of a pixel to which rasterisers round corners.
constexpr float swellPixels = 0.03F;

} // namespace

struct SceneRenderer::Passes {
    Passes(QRhi& rhi, QRhiRenderPassDescriptor* target)
        : view(created(rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer, sizeof(ViewUniforms)))),
          shades(rhi), setup{rhi, target, view.get(), shades.binding()}, level(setup), models(setup), sprites(setup) {}

    std::unique_ptr<QRhiBuffer> view;
    ShadeTexture shades;
    PassSetup setup;
    LevelPass level;
    ModelPass models;
    SpritePass sprites;
};

SceneRenderer::SceneRenderer(QRhi& rhi, QRhiRenderPassDescriptor* target)
    : m_rhi(rhi), m_passes(std::make_unique<Passes>(rhi, target)) {}

SceneRenderer::~SceneRenderer() = default;

FrameStats SceneRenderer::render(QRhiCommandBuffer& commands, QRhiRenderTarget& target, const Scene& scene,
                                 const Camera& camera, const ViewOptions& options) {
    const QSize size = target.pixelSize();
    const float aspect = static_cast<float>(size.width()) / static_cast<float>(size.height());
    const DrawList list = drawListOf(scene, camera, aspect, options);
    const ViewUniforms uniforms{.clipFromEye = glm::make_mat4(m_rhi.clipSpaceCorrMatrix().constData()) *
                                               camera.clipFromEye(aspect),
                                .eye = camera.position,
                                .paged = scene.level().batcher().strategy() == Strategy::Merged ? 1.0F : 0.0F,
                                .right = camera.right(),
                                .pitch = glm::radians(camera.pitch),
                                .zenith = scene.level().zenith(),
                                .overlays = options.overlays ? 1.0F : 0.0F,
                                .lightBoost = options.fullBright ? 65536.0F : 0.0F,
                                .swell = swellPixels * 2 * Camera::tanHalfHeight / static_cast<float>(size.height())};

    PassFrame frame{scene, list, options, size};
    QRhiResourceUpdateBatch* batch = m_rhi.nextResourceUpdateBatch();
    QScopeGuard unused([batch] { batch->release(); });
    batch->updateDynamicBuffer(m_passes->view.get(), 0, sizeof uniforms, &uniforms);
    if (options.paletteLight && m_passes->shades.sync(scene.project()->textures, *batch))
        frame.lighting = ".PALETTE";
    m_passes->level.upload(frame, *batch);
    m_passes->models.upload(frame, *batch);
    m_passes->sprites.upload(frame, *batch);
    unused.dismiss();

    commands.beginPass(&target, voidColour, {1, 0}, batch);
    m_passes->level.record(frame, commands);
    m_passes->models.record(frame, commands);
    m_passes->sprites.record(frame, commands);
    commands.endPass();
    return frame.stats;
}

} // namespace wadwright
