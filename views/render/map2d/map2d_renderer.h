#pragma once

#include "views/render/gpu_copy.h"
#include "views/render/gpu_objects.h"
#include "views/render/map2d/map2d_buffer.h"
#include "views/render/pipelines.h"

namespace wadwright {

/// The position and zoom of the 2D view.
struct Map2dCamera {
    glm::dvec2 centre{};
    double scale = 1; ///< Logical pixels per map unit.
};

/// Draws the 2D view's layers of shapes. Its functions can throw GpuFailure, but never inside a render pass.
class Map2dRenderer {
public:
    Map2dRenderer(QRhi& rhi, QRhiRenderPassDescriptor* target);

    /// Uploads what has changed in the layers, and draws the shapes that touch `region`. That is a rectangle of device
    /// pixels, counted from the bottom left of the target.
    void render(QRhiCommandBuffer& commands, QRhiRenderTarget& target, std::span<Map2dBuffer* const> layers,
                const Map2dCamera& camera, double pixelRatio, QRect region,
                const std::function<void()>& drawUnder = {});

private:
    struct GpuBatch {
        GpuBuffer buffer;
        QRhiGraphicsPipeline* pipeline = nullptr;
        std::unique_ptr<QRhiTexture> texture;
        std::unique_ptr<QRhiShaderResourceBindings> bindings;
    };
    /// The key is the id of the batch's write log (its cursor's `history`), which is unique to one buffer.
    using GpuBatches = std::map<std::uint64_t, GpuBatch>;

    [[nodiscard]] GpuBatch createBatch(const Map2dBuffer::Batch& batch, QRhiResourceUpdateBatch& updates);
    /// Creates and updates the GPU copies of the layers' batches, and releases all others.
    void upload(std::span<Map2dBuffer* const> layers, QRhiResourceUpdateBatch& updates);

    QRhi& m_rhi;
    std::unique_ptr<QRhiBuffer> m_uniforms;
    std::unique_ptr<QRhiSampler> m_sampler;
    Pipelines m_pipelines;
    Pipelines m_texturedPipelines;
    GpuBatches m_batches;
};

} // namespace wadwright
