#pragma once

#include "views/render/map2d/map2d_renderer.h"
#include "views/render/pipelines.h"

namespace wadwright {

/// Draws the 2D view, caching the layers that seldom change in a texture, so that hovering, panning and moving the 3D
/// camera cost the same on any map. Its functions can throw GpuFailure, but never inside a render pass.
class Map2dCache {
public:
    /// Once the view pans, the cache extends this many device pixels beyond each edge.
    static constexpr int margin = 256;

    Map2dCache(QRhi& rhi, QRhiRenderPassDescriptor* target);

    /// Draws `dynamicLayers` over `cachedLayers`. The camera position is rounded to the nearest device pixel.
    void render(QRhiCommandBuffer& commands, QRhiRenderTarget& target,
                std::span<const Map2dRenderer::Layer> cachedLayers, std::span<const Map2dRenderer::Layer> dynamicLayers,
                const Map2dCamera& camera, double pixelRatio, QColor background);

private:
    void resize(QSize size);

    QRhi& m_rhi;
    std::unique_ptr<QRhiTexture> m_texture;
    std::unique_ptr<QRhiTextureRenderTarget> m_target;
    std::unique_ptr<QRhiRenderPassDescriptor> m_pass;
    std::unique_ptr<QRhiSampler> m_sampler;
    std::unique_ptr<QRhiBuffer> m_offset;
    std::unique_ptr<QRhiShaderResourceBindings> m_bindings;
    Pipelines m_pipelines;
    QRhiGraphicsPipeline* m_copy;
    Map2dRenderer m_cachedRenderer;
    Map2dRenderer m_dynamicRenderer;

    // These members describe what the cached texture currently shows.
    std::vector<Map2dRenderer::Layer> m_layers;
    Map2dCamera m_camera;
    double m_pixelRatio = 0;
    QSize m_viewSize;
};

} // namespace wadwright
