#pragma once

// Short ways to make QRhi objects.

#include <rhi/qrhi.h>

#include <map>
#include <memory>
#include <stdexcept>
#include <vector>

namespace wadwright {

/// The driver refused an object, most likely for lack of memory. Whoever owns the frame catches it.
struct GpuFailure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

void create(auto& resource) {
    if (!resource.create())
        throw GpuFailure("the graphics driver refused a buffer, texture or pipeline; it may be out of memory");
}

template <class Resource>
[[nodiscard]] std::unique_ptr<Resource> created(Resource* resource) {
    std::unique_ptr<Resource> owned(resource);
    create(*owned);
    return owned;
}

using Bindings = std::vector<QRhiShaderResourceBinding>;

[[nodiscard]] std::unique_ptr<QRhiShaderResourceBindings> makeBindings(QRhi& rhi, const Bindings& bindings);
[[nodiscard]] std::unique_ptr<QRhiSampler> exactSampler(QRhi& rhi);
/// The view's uniform block, which every shader has at binding 0.
[[nodiscard]] QRhiShaderResourceBinding viewBinding(QRhiBuffer* uniforms);
/// The picture, which every fragment shader that has one has at binding 1.
[[nodiscard]] QRhiShaderResourceBinding pictureBinding(QRhiTexture* texture, QRhiSampler* sampler);

struct PipelineKind {
    QString vertexShader; ///< As in resources/shaders/CMakeLists.txt: "level.frag.MASKED".
    QString fragmentShader;
    QRhiGraphicsPipeline::Topology topology = QRhiGraphicsPipeline::Triangles;
    bool cullBackFaces = true;
    bool flat = false;   ///< Blended, and writing no depth.
    bool hidden = false; ///< A flat one that what is nearer still hides.
};

/// The pipelines of one pass, each made when it is first used: a software driver takes long over one.
class Pipelines {
public:
    /// `layout` needs only the kinds and numbers of the bindings.
    Pipelines(QRhi& rhi, QRhiRenderPassDescriptor* target, const Bindings& layout);

    [[nodiscard]] QRhiGraphicsPipeline* get(const PipelineKind& kind, const QRhiVertexInputLayout& input);

private:
    QRhi& m_rhi;
    std::unique_ptr<QRhiRenderPassDescriptor> m_target;
    std::unique_ptr<QRhiShaderResourceBindings> m_layout;
    std::map<std::tuple<QString, QString, bool>, std::unique_ptr<QRhiGraphicsPipeline>> m_made;
};

/// Sets the pipeline, and the viewport that goes with each change of it. Two pipelines must not share one set of
/// bindings: on OpenGL, QRhi 6.11 would take it for bound and leave the second with an earlier frame's uniforms.
void usePipeline(QRhiCommandBuffer& commands, QRhiGraphicsPipeline* pipeline, QSize size);

[[nodiscard]] QRhiVertexInputLayout vertexInput(std::initializer_list<QRhiVertexInputBinding> bindings,
                                                std::initializer_list<QRhiVertexInputAttribute> attributes);

} // namespace wadwright
