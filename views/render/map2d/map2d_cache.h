#pragma once

#include "views/render/map2d/map2d_renderer.h"

namespace wadwright {

/// The layers of one frame of the 2D view, each list from bottom to top.
struct Map2dFrame {
    std::vector<Map2dBuffer*> cached;
    std::vector<Map2dBuffer*> dynamic; ///< These are drawn over the cached layers in every frame.
};

/// Draws the 2D view, caching the layers that seldom change in a texture, so that hovering, panning and moving the 3D
/// camera cost the same on any map. After an edit, only the changed region of the texture is drawn again. Its functions
/// can throw GpuFailure, but never inside a render pass.
class Map2dCache {
public:
    /// Once the view pans, the cache extends this many device pixels beyond each edge.
    static constexpr int margin = 256;

    Map2dCache(QRhi& rhi, QRhiRenderPassDescriptor* target, QColor background);

    /// The camera position is rounded to the nearest device pixel. Returns how many pixels of the cache were redrawn.
    int render(QRhiCommandBuffer& commands, QRhiRenderTarget& target, const Map2dFrame& frame,
               const Map2dCamera& camera, double pixelRatio);

private:
    /// Resizes the texture and centres it on the camera. All of it must then be redrawn.
    void resizeAndCentre(QSize size, const Map2dCamera& camera, double pixelRatio);
    /// Returns the pixels of the texture that `region` covers, counted from the bottom left.
    [[nodiscard]] QRect pixelsOf(const Map2dRegion& region) const;

    QRhi& m_rhi;
    std::unique_ptr<QRhiTexture> m_texture;
    std::unique_ptr<QRhiTextureRenderTarget> m_target;
    std::unique_ptr<QRhiRenderPassDescriptor> m_pass;
    std::unique_ptr<QRhiSampler> m_sampler;
    std::unique_ptr<QRhiBuffer> m_offsetUniform;
    std::unique_ptr<QRhiShaderResourceBindings> m_bindings;
    Pipelines m_pipelines;
    QRhiGraphicsPipeline* m_copyPipeline;
    Map2dRenderer m_cachedRenderer;
    Map2dRenderer m_dynamicRenderer;
    QColor m_backgroundColour;
    /// A render pass can only clear the whole texture, so a region is cleared by drawing this rectangle.
    Map2dBuffer m_background;

    // These members describe what the cached texture currently shows.
    std::vector<Map2dBuffer*> m_layers;
    Map2dCamera m_camera;
    double m_pixelRatio = 0;
    QSize m_viewSize;
};

} // namespace wadwright
