#pragma once

#include "views/render/gpu_copy.h"
#include "views/render/gpu_objects.h"
#include "views/render/map2d/map2d_shapes.h"
#include "views/render/pipelines.h"

#include <span>

namespace wadwright {

/// Draws the 2D view's flats and thing icons. It keeps a texture for each image as long as a layer uses it.
class Map2dTextures {
public:
    Map2dTextures(QRhi& rhi, QRhiRenderPassDescriptor* target, QRhiBuffer* uniforms);

    /// Uploads any new textures, and writes the vertices of all runs to `stream` in order.
    void upload(std::span<const TexturedRun> runs, GpuStream& stream, QRhiResourceUpdateBatch& batch);
    void draw(std::span<const TexturedRun> runs, const GpuStream& stream, QRhiCommandBuffer& commands, QSize size);
    /// Call this after each frame. It releases the textures that the frame did not draw.
    void releaseUnused();

private:
    struct GpuPicture {
        std::unique_ptr<QRhiTexture> texture;
        std::unique_ptr<QRhiShaderResourceBindings> bindings;
        bool wasDrawn = false;
    };

    QRhi& m_rhi;
    QRhiBuffer* m_uniforms;
    std::unique_ptr<QRhiSampler> m_sampler;
    Pipelines m_pipelines;
    QRhiGraphicsPipeline* m_pipeline = nullptr;
    std::map<qint64, GpuPicture> m_pictures; ///< The key is QImage::cacheKey.
};

} // namespace wadwright
