#include "views/render/map2d/map2d_cache.h"

namespace wadwright {

Map2dCache::Map2dCache(QRhi& rhi, QRhiRenderPassDescriptor* target, QColor background)
    : m_rhi(rhi), m_texture(created(rhi.newTexture(QRhiTexture::RGBA8, QSize(1, 1), 1, QRhiTexture::RenderTarget))),
      m_target(rhi.newTextureRenderTarget({QRhiColorAttachment(m_texture.get())},
                                          QRhiTextureRenderTarget::PreserveColorContents)),
      m_pass(createRenderTarget(*m_target)), m_sampler(nearestSampler(rhi)),
      m_offsetUniform(created(rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer, sizeof(glm::vec4)))),
      m_bindings(
          makeBindings(rhi, {viewBinding(m_offsetUniform.get()), textureBinding(m_texture.get(), m_sampler.get())})),
      m_pipelines(rhi, target, {viewBinding(nullptr), textureBinding(nullptr, nullptr)}),
      m_copyPipeline(m_pipelines.get(PipelineDescription::overlay("map2d_copy"), {})),
      m_cachedRenderer(rhi, m_pass.get()), m_dynamicRenderer(rhi, target), m_backgroundColour(background) {}

void Map2dCache::resizeAndCentre(QSize size, const Map2dCamera& camera, double pixelRatio) {
    if (size != m_texture->pixelSize()) {
        m_texture->setPixelSize(size);
        create(*m_texture);
        create(*m_target);
    }
    m_camera = camera;
    m_pixelRatio = pixelRatio;
    const glm::dvec2 extent = glm::dvec2(size.width(), size.height()) / (camera.scale * pixelRatio);
    Map2dShapes rectangle;
    for (const glm::dvec2 corner : {glm::dvec2(-1, -1), {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}})
        rectangle.fills.push_back({camera.centre + corner * extent, bytesOf(m_backgroundColour)});
    m_background.set(0, rectangle);
}

QRect Map2dCache::pixelsOf(const Map2dRegion& region) const {
    const Box2 area = region.areaAt(m_camera.scale);
    if (area.empty())
        return {};
    const glm::dvec2 size(m_texture->pixelSize().width(), m_texture->pixelSize().height());
    const auto toPixels = [&](glm::dvec2 point) {
        return glm::clamp((point - m_camera.centre) * (m_camera.scale * m_pixelRatio) + size / 2.0, {0, 0}, size);
    };
    const glm::ivec2 low(glm::floor(toPixels(area.low)));
    const glm::ivec2 high(glm::ceil(toPixels(area.high)));
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

int Map2dCache::render(QRhiCommandBuffer& commands, QRhiRenderTarget& target, const Map2dFrame& frame,
                       const Map2dCamera& camera, double pixelRatio) {
    const QSize size = target.pixelSize();
    const double pixelsPerUnit = camera.scale * pixelRatio;
    const auto border = [&] { return (m_texture->pixelSize().width() - size.width()) / 2; };
    const auto areaOf = [](auto rectangle) { return rectangle.width() * rectangle.height(); };

    std::vector<Map2dBuffer*> layers{&m_background};
    Map2dRegion dirtyRegion;
    for (Map2dBuffer* layer : frame.cached) {
        layers.push_back(layer);
        dirtyRegion.add(layer->takeDirtyRegion());
    }
    QRect region = pixelsOf(dirtyRegion);
    const bool isSameView =
        layers == m_layers && camera.scale == m_camera.scale && pixelRatio == m_pixelRatio && size == m_viewSize;
    glm::dvec2 shift = glm::round((camera.centre - m_camera.centre) * pixelsPerUnit);
    const bool hasPannedOut = isSameView && std::max(std::abs(shift.x), std::abs(shift.y)) > border();
    if (!isSameView || hasPannedOut || areaOf(region) > areaOf(size)) {
        // Add the margin only when panning. During a zoom or a large edit, it would be redrawn often and never used.
        const int maxMargin = (m_rhi.resourceLimit(QRhi::TextureSizeMax) - std::max(size.width(), size.height())) / 2;
        resizeAndCentre(size + QSize(2, 2) * (hasPannedOut ? std::clamp(maxMargin, 0, margin) : 0), camera, pixelRatio);
        m_layers = std::move(layers);
        m_viewSize = size;
        region = {{}, m_texture->pixelSize()};
        shift = {};
    }
    if (!region.isEmpty())
        m_cachedRenderer.render(commands, *m_target, m_layers, m_camera, pixelRatio, region);

    const glm::vec4 offset(border() + shift.x, border() + (m_rhi.isYUpInFramebuffer() ? shift.y : -shift.y), 0, 0);
    QRhiResourceUpdateBatch* batch = m_rhi.nextResourceUpdateBatch();
    batch->updateDynamicBuffer(m_offsetUniform.get(), 0, sizeof offset, &offset);
    commands.resourceUpdate(batch);
    m_dynamicRenderer.render(commands, target, frame.dynamic, {m_camera.centre + shift / pixelsPerUnit, camera.scale},
                             pixelRatio, {{}, size}, [&] {
                                 usePipeline(commands, m_copyPipeline, size);
                                 commands.setShaderResources(m_bindings.get());
                                 commands.draw(3);
                             });
    return areaOf(region);
}

} // namespace wadwright
