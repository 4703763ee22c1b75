#include "views/render/gpu_objects.h"

#include <QFile>

namespace wadwright {
namespace {

QShader loadShader(const QString& name) {
    QFile file(":/shaders/" + name + ".qsb");
    if (!file.open(QIODevice::ReadOnly))
        throw GpuFailure("the program lacks the shader " + name.toStdString());
    return QShader::fromSerialized(file.readAll());
}

} // namespace

std::unique_ptr<QRhiShaderResourceBindings> makeBindings(QRhi& rhi, const Bindings& bindings) {
    QRhiShaderResourceBindings* set = rhi.newShaderResourceBindings();
    set->setBindings(bindings.begin(), bindings.end());
    return created(set);
}

std::unique_ptr<QRhiSampler> exactSampler(QRhi& rhi) {
    return created(rhi.newSampler(QRhiSampler::Nearest, QRhiSampler::Nearest, QRhiSampler::None,
                                  QRhiSampler::ClampToEdge, QRhiSampler::ClampToEdge));
}

QRhiShaderResourceBinding viewBinding(QRhiBuffer* uniforms) {
    return QRhiShaderResourceBinding::uniformBuffer(
        0, QRhiShaderResourceBinding::VertexStage | QRhiShaderResourceBinding::FragmentStage, uniforms);
}

QRhiShaderResourceBinding pictureBinding(QRhiTexture* texture, QRhiSampler* sampler) {
    return QRhiShaderResourceBinding::sampledTexture(1, QRhiShaderResourceBinding::FragmentStage, texture, sampler);
}

Pipelines::Pipelines(QRhi& rhi, QRhiRenderPassDescriptor* target, const Bindings& layout)
    : m_rhi(rhi), m_target(target->newCompatibleRenderPassDescriptor()), m_layout(makeBindings(rhi, layout)) {}

QRhiGraphicsPipeline* Pipelines::get(const PipelineKind& kind, const QRhiVertexInputLayout& input) {
    auto& made = m_made[{kind.vertexShader, kind.fragmentShader, kind.cullBackFaces}];
    if (made)
        return made.get();
    std::unique_ptr<QRhiGraphicsPipeline> pipeline(m_rhi.newGraphicsPipeline());
    pipeline->setShaderStages({{QRhiShaderStage::Vertex, loadShader(kind.vertexShader)},
                               {QRhiShaderStage::Fragment, loadShader(kind.fragmentShader)}});
    pipeline->setVertexInputLayout(input);
    pipeline->setShaderResourceBindings(m_layout.get());
    pipeline->setRenderPassDescriptor(m_target.get());
    pipeline->setTopology(kind.topology);
    pipeline->setCullMode(kind.cullBackFaces ? QRhiGraphicsPipeline::Back : QRhiGraphicsPipeline::None);
    pipeline->setDepthTest(!kind.flat || kind.hidden);
    if (kind.hidden) {
        pipeline->setDepthOp(QRhiGraphicsPipeline::LessOrEqual);
        pipeline->setDepthBias(-1);
        pipeline->setSlopeScaledDepthBias(-1);
    }
    pipeline->setDepthWrite(!kind.flat);
    QRhiGraphicsPipeline::TargetBlend premultiplied;
    premultiplied.enable = kind.flat;
    pipeline->setTargetBlends({premultiplied});
    create(*pipeline);
    made = std::move(pipeline);
    return made.get();
}

void usePipeline(QRhiCommandBuffer& commands, QRhiGraphicsPipeline* pipeline, QSize size) {
    commands.setGraphicsPipeline(pipeline);
    commands.setViewport({0, 0, static_cast<float>(size.width()), static_cast<float>(size.height())});
}

QRhiVertexInputLayout vertexInput(std::initializer_list<QRhiVertexInputBinding> bindings,
                                  std::initializer_list<QRhiVertexInputAttribute> attributes) {
    QRhiVertexInputLayout layout;
    layout.setBindings(bindings);
    layout.setAttributes(attributes);
    return layout;
}

} // namespace wadwright
