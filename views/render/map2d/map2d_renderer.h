#pragma once

#include "views/render/gpu_copy.h"
#include "views/render/gpu_objects.h"
#include "views/render/map2d/map2d_shapes.h"
#include "views/render/map2d/map2d_textures.h"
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
    using Layer = std::shared_ptr<const Map2dShapes>;

    Map2dRenderer(QRhi& rhi, QRhiRenderPassDescriptor* target);

    /// A layer is uploaded only if it is not the same object as the layer at that index in the previous call.
    void render(QRhiCommandBuffer& commands, QRhiRenderTarget& target, std::span<const Layer> layers,
                const Map2dCamera& camera, double pixelRatio, QColor background,
                const std::function<void()>& drawUnder = {});

private:
    struct GpuLayer {
        Layer shapes;
        GpuStream fills;
        GpuStream strokes;
        GpuStream pictures;
    };

    QRhi& m_rhi;
    std::unique_ptr<QRhiBuffer> m_uniforms;
    std::unique_ptr<QRhiShaderResourceBindings> m_fillBindings;
    std::unique_ptr<QRhiShaderResourceBindings> m_strokeBindings;
    Pipelines m_pipelines;
    QRhiGraphicsPipeline* m_fill;
    QRhiGraphicsPipeline* m_stroke;
    Map2dTextures m_pictures;
    std::vector<GpuLayer> m_layers;
};

} // namespace wadwright
