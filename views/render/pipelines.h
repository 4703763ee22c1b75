#pragma once

#include "views/render/gpu_objects.h"

#include <map>

namespace wadwright {

struct PipelineDescription {
    QString vertexShader; ///< A shader name as in resources/shaders/CMakeLists.txt, such as "level.frag.MASKED".
    QString fragmentShader;
    QRhiGraphicsPipeline::Topology topology = QRhiGraphicsPipeline::Triangles;
    bool cullBackFaces = true;
    bool blended = false; ///< A blended pipeline writes no depth, and has no depth test unless `depthTested` is set.
    bool depthTested = false;
    bool scissored = false; ///< If this is set, a scissor rectangle must be set after the pipeline.

    /// Describes a pipeline for flat overlays: blended, with no depth test and no back-face culling.
    [[nodiscard]] static PipelineDescription
    overlay(const QString& shader, QRhiGraphicsPipeline::Topology topology = QRhiGraphicsPipeline::Triangles) {
        return {shader + ".vert", shader + ".frag", topology, false, true};
    }
    friend auto operator<=>(const PipelineDescription&, const PipelineDescription&) = default;
};

/// Caches the pipelines of one pass. Each is created on first use, because that is slow on a software driver.
class Pipelines {
public:
    /// Only the types and indices of the bindings in `layout` matter.
    Pipelines(QRhi& rhi, QRhiRenderPassDescriptor* target, const Bindings& layout);

    [[nodiscard]] QRhiGraphicsPipeline* get(const PipelineDescription& description, const QRhiVertexInputLayout& input);

private:
    QRhi& m_rhi;
    std::unique_ptr<QRhiRenderPassDescriptor> m_target;
    std::unique_ptr<QRhiShaderResourceBindings> m_layout;
    std::map<PipelineDescription, std::unique_ptr<QRhiGraphicsPipeline>> m_cache;
};

/// Sets the pipeline and the viewport, which must be set again after each pipeline change. Two pipelines must not share
/// a set of bindings: on OpenGL, QRhi 6.11 would treat it as already bound, and the second pipeline would keep an
/// earlier frame's uniforms.
void usePipeline(QRhiCommandBuffer& commands, QRhiGraphicsPipeline* pipeline, QSize size);

} // namespace wadwright
