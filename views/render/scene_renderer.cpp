#include "views/render/scene_renderer.h"

#include "views/render/level_pass.h"
#include "views/render/mark_pass.h"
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
          shades(rhi), setup{rhi, target, view.get(), shades.binding()}, level(setup), models(setup), sprites(setup),
          marks(setup) {}

    std::unique_ptr<QRhiBuffer> view;
    ShadeTexture shades;
    PassSetup setup;
    LevelPass level;
    ModelPass models;
    SpritePass sprites;
    MarkPass marks;
};

SceneRenderer::SceneRenderer(QRhi& rhi, QRhiRenderPassDescriptor* target)
    : m_rhi(rhi), m_passes(std::make_unique<Passes>(rhi, target)) {}

SceneRenderer::~SceneRenderer() = default;

FrameStats SceneRenderer::render(QRhiCommandBuffer& commands, QRhiRenderTarget& target, const Scene& scene,
                                 const Camera& camera, const ViewOptions& options, const Inspection& inspection) {
    const QSize size = target.pixelSize();
    const float aspect = static_cast<float>(size.width()) / static_cast<float>(size.height());
    m_drawn = std::make_shared<const DrawList>(drawListOf(scene, camera, aspect, options, inspection));
    const ViewUniforms uniforms{.clipFromEye = glm::make_mat4(m_rhi.clipSpaceCorrMatrix().constData()) *
                                               camera.clipFromEye(aspect),
                                .eye = camera.position,
                                .paged = scene.level().batcher().strategy() == Strategy::Merged ? 1.0F : 0.0F,
                                .right = camera.right(),
                                .pitch = glm::radians(camera.pitch),
                                .zenith = scene.level().zenith(),
                                .overlays = options.overlays ? 1.0F : 0.0F,
                                .lightBoost = options.fullBright ? 65536.0F : 0.0F,
                                .swell = swellPixels * 2 * Camera::tanHalfHeight / static_cast<float>(size.height()),
                                .size = {size.width(), size.height()}};
    PassFrame frame{commands, scene, *m_drawn, options, size};
    QRhiResourceUpdateBatch* batch = m_rhi.nextResourceUpdateBatch();
    QScopeGuard unused([batch] { batch->release(); });
    batch->updateDynamicBuffer(m_passes->view.get(), 0, sizeof uniforms, &uniforms);
    if (options.paletteLight && m_passes->shades.sync(scene.project()->textures, *batch))
        frame.lighting = ".PALETTE";
    m_passes->level.upload(frame, *batch);
    m_passes->models.upload(frame, *batch);
    m_passes->sprites.upload(frame, *batch);
    m_passes->marks.upload(frame, *batch);
    unused.dismiss();

    commands.beginPass(&target, voidColour, {1, 0}, batch);
    m_passes->marks.recordGuides(frame, true);
    m_passes->level.record(frame, false);
    m_passes->marks.recordTints(frame, m_passes->level.vertices(), m_passes->level.indices());
    m_passes->models.record(frame);
    m_passes->sprites.record(frame);
    m_passes->level.record(frame, true);
    m_passes->marks.recordGuides(frame, false);
    commands.endPass();
    return frame.stats;
}

const std::string& SceneRenderer::omission() const {
    return m_passes->models.omission();
}

std::vector<AuditSubject> SceneRenderer::copiesOf(const Scene& scene, const Inspection& inspection) {
    const Batcher& batcher = scene.level().batcher();
    const BufferView matrices = ShownInstances(scene, inspection).matrices().view();
    std::vector<AuditSubject> copies{
        {BufferKind::Vertices, &m_passes->level.vertices(), batcher.vertices().buffer().view(),
         batcher.describeVertices()},
        {BufferKind::Indices, &m_passes->level.indices(), batcher.indices().buffer().view(), batcher.describeIndices()},
        {BufferKind::Matrices, &m_passes->models.matrices(), matrices,
         inspection.reenactment ? inspection.moment->shapeOfBuffer().description
                                : scene.population().layout().describe()},
        {BufferKind::Joints, &m_passes->models.joints(), scene.models().joints().view(),
         scene.models().describeJoints()}};
    if (!omission().empty())
        std::erase_if(copies, [](const AuditSubject& copy) {
            return copy.buffer == BufferKind::Matrices || copy.buffer == BufferKind::Joints;
        });
    if (!inspection.showsLevel())
        std::erase_if(copies, [](const AuditSubject& copy) { return copy.buffer != BufferKind::Matrices; });
    return copies;
}

} // namespace wadwright
