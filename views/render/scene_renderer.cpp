#include "views/render/scene_renderer.h"

#include "views/render/passes/colormap_texture.h"
#include "views/render/passes/level_pass.h"
#include "views/render/passes/model_pass.h"
#include "views/render/passes/overlay_pass.h"
#include "views/render/passes/sprite_pass.h"
#include "views/render/passes/view_uniforms.h"

#include <QScopeGuard>
#include <glm/gtc/type_ptr.hpp>

namespace wadwright {

namespace {

/// How far surfaces are expanded to hide cracks between them. It is several times the 1/256 pixel to which rasterisers
/// snap vertices.
constexpr float crackExpansionPixels = 0.03F;

} // namespace

struct SceneRenderer::Passes {
    Passes(QRhi& rhi, QRhiRenderPassDescriptor* target)
        : view(created(rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer, sizeof(ViewUniforms)))),
          colormap(rhi), setup{rhi, target, view.get(), colormap.binding()}, level(setup), models(setup),
          sprites(setup), overlays(setup) {}

    std::unique_ptr<QRhiBuffer> view;
    ColormapTexture colormap;
    PassSetup setup;
    LevelPass level;
    ModelPass models;
    SpritePass sprites;
    OverlayPass overlays;
};

SceneRenderer::SceneRenderer(QRhi& rhi, QRhiRenderPassDescriptor* target)
    : m_rhi(rhi), m_passes(std::make_unique<Passes>(rhi, target)) {}

SceneRenderer::~SceneRenderer() = default;

FrameStats SceneRenderer::render(QRhiCommandBuffer& commands, QRhiRenderTarget& target, const Scene& scene,
                                 const Camera& camera, const ViewOptions& options,
                                 const InspectorState& inspectorState) {
    const QSize size = target.pixelSize();
    const float aspect = static_cast<float>(size.width()) / static_cast<float>(size.height());
    m_drawn = std::make_shared<const DrawList>(drawListOf(scene, camera, aspect, options, inspectorState));
    const ViewUniforms uniforms{
        .clipFromEye = glm::make_mat4(m_rhi.clipSpaceCorrMatrix().constData()) * camera.clipFromEye(aspect),
        .eye = camera.position,
        .usesTexturePages = scene.level().batcher().strategy() == Strategy::Merged ? 1.0F : 0.0F,
        .right = camera.right(),
        .pitch = glm::radians(camera.pitch),
        .zenith = scene.level().zenith(),
        .overlays = options.overlays ? 1.0F : 0.0F,
        .lightBoost = options.fullBright ? 65536.0F : 0.0F,
        .crackExpansion = crackExpansionPixels * 2 * Camera::tanHalfHeight / static_cast<float>(size.height()),
        .size = {size.width(), size.height()}};
    PassFrame frame{commands, scene, *m_drawn, options, size};
    QRhiResourceUpdateBatch* batch = m_rhi.nextResourceUpdateBatch();
    QScopeGuard releaseOnError([batch] { batch->release(); });
    batch->updateDynamicBuffer(m_passes->view.get(), 0, sizeof uniforms, &uniforms);
    if (options.paletteLight && m_passes->colormap.sync(scene.project()->textures, *batch))
        frame.lighting = ".PALETTE";
    m_passes->level.upload(frame, *batch);
    m_passes->models.upload(frame, *batch);
    m_passes->sprites.upload(frame, *batch);
    m_passes->overlays.upload(frame, *batch);
    releaseOnError.dismiss();

    commands.beginPass(&target, voidColour, {1, 0}, batch);
    m_passes->overlays.recordGuides(frame, true);
    m_passes->level.record(frame, false);
    m_passes->overlays.recordTints(frame, m_passes->level.vertices(), m_passes->level.indices());
    m_passes->models.record(frame);
    m_passes->sprites.record(frame);
    m_passes->level.record(frame, true);
    m_passes->overlays.recordGuides(frame, false);
    commands.endPass();
    return frame.stats;
}

const std::string& SceneRenderer::limitError() const {
    return m_passes->models.limitError();
}

std::vector<GpuCheckTarget> SceneRenderer::gpuCopiesOf(const Scene& scene, const InspectorState& inspectorState) {
    const Batcher& batcher = scene.level().batcher();
    const BufferView matrices = scene.actors().layout().matrices().view();
    std::vector<GpuCheckTarget> copies{
        {sceneBuffer::vertices, &m_passes->level.vertices(), batcher.vertices().buffer().view(),
         batcher.describeVertices()},
        {sceneBuffer::indices, &m_passes->level.indices(), batcher.indices().buffer().view(),
         batcher.describeIndices()},
        {sceneBuffer::matrices, &m_passes->models.matrices(), matrices, scene.actors().layout().describe()},
        {sceneBuffer::joints, &m_passes->models.joints(), scene.models().joints().view(),
         scene.models().describeJoints()}};
    if (!limitError().empty())
        std::erase_if(copies, [](const GpuCheckTarget& copy) {
            return copy.buffer == sceneBuffer::matrices || copy.buffer == sceneBuffer::joints;
        });
    // While a recorded frame is displayed, the GPU has that frame's matrices in place of the scene's.
    return inspectorState.playback ? std::vector<GpuCheckTarget>() : copies;
}

} // namespace wadwright
