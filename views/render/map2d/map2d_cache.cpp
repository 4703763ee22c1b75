#include "views/render/map2d/map2d_cache.h"

namespace wadwright {

Map2dCache::Map2dCache(QRhi& rhi, QRhiRenderPassDescriptor* target)
    : m_rhi(rhi), m_texture(created(rhi.newTexture(QRhiTexture::RGBA8, QSize(1, 1), 1, QRhiTexture::RenderTarget))),
      m_target(rhi.newTextureRenderTarget({QRhiColorAttachment(m_texture.get())})),
      m_pass(createRenderTarget(*m_target)), m_sampler(nearestSampler(rhi)),
      m_offset(created(rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer, sizeof(glm::vec4)))),
      m_bindings(makeBindings(rhi, {viewBinding(m_offset.get()), textureBinding(m_texture.get(), m_sampler.get())})),
      m_pipelines(rhi, target, {viewBinding(nullptr), textureBinding(nullptr, nullptr)}),
      m_copy(m_pipelines.get(PipelineDescription::overlay("plan_copy"), {})), m_cachedRenderer(rhi, m_pass.get()),
      m_dynamicRenderer(rhi, target) {}

void Map2dCache::resize(QSize size) {
    if (size == m_texture->pixelSize())
        return;
    m_texture->setPixelSize(size);
    create(*m_texture);
    create(*m_target);
}

void Map2dCache::render(QRhiCommandBuffer& commands, QRhiRenderTarget& target,
                        std::span<const Map2dRenderer::Layer> cachedLayers,
                        std::span<const Map2dRenderer::Layer> dynamicLayers, const Map2dCamera& camera,
                        double pixelRatio, QColor background) {
    const QSize size = target.pixelSize();
    const double pixelsPerUnit = camera.scale * pixelRatio;
    const auto border = [&] { return (m_texture->pixelSize().width() - size.width()) / 2; };
    const bool isSame = std::ranges::equal(cachedLayers, m_layers) && camera.scale == m_camera.scale &&
                        pixelRatio == m_pixelRatio && size == m_viewSize;
    glm::dvec2 shift = glm::round((camera.centre - m_camera.centre) * pixelsPerUnit);
    if (!isSame || std::max(std::abs(shift.x), std::abs(shift.y)) > border()) {
        // Add the margin only when panning. During an edit or a zoom, it would be drawn in every frame and never used.
        const int maxMargin = (m_rhi.resourceLimit(QRhi::TextureSizeMax) - std::max(size.width(), size.height())) / 2;
        resize(size + QSize(2, 2) * (isSame ? std::clamp(maxMargin, 0, margin) : 0));
        m_cachedRenderer.render(commands, *m_target, cachedLayers, camera, pixelRatio, background);
        m_layers.assign_range(cachedLayers);
        m_camera = camera;
        m_pixelRatio = pixelRatio;
        m_viewSize = size;
        shift = {};
    }

    const glm::vec4 offset(border() + shift.x, border() + (m_rhi.isYUpInFramebuffer() ? shift.y : -shift.y), 0, 0);
    QRhiResourceUpdateBatch* batch = m_rhi.nextResourceUpdateBatch();
    batch->updateDynamicBuffer(m_offset.get(), 0, sizeof offset, &offset);
    commands.resourceUpdate(batch);
    m_dynamicRenderer.render(commands, target, dynamicLayers, {m_camera.centre + shift / pixelsPerUnit, camera.scale},
                             pixelRatio, background, [&] {
                                 usePipeline(commands, m_copy, size);
                                 commands.setShaderResources(m_bindings.get());
                                 commands.draw(3);
                             });
}

} // namespace wadwright
