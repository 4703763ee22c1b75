#include "views/render/pipelines.h"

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

Pipelines::Pipelines(QRhi& rhi, QRhiRenderPassDescriptor* target, const Bindings& layout)
    : m_rhi(rhi), m_target(target->newCompatibleRenderPassDescriptor()), m_layout(makeBindings(rhi, layout)) {}

QRhiGraphicsPipeline* Pipelines::get(const PipelineDescription& description, const QRhiVertexInputLayout& input) {
    auto& cached = m_cache[description];
    if (cached)
        return cached.get();
    std::unique_ptr<QRhiGraphicsPipeline> pipeline(m_rhi.newGraphicsPipeline());
    pipeline->setShaderStages({{QRhiShaderStage::Vertex, loadShader(description.vertexShader)},
                               {QRhiShaderStage::Fragment, loadShader(description.fragmentShader)}});
    pipeline->setVertexInputLayout(input);
    pipeline->setShaderResourceBindings(m_layout.get());
    pipeline->setRenderPassDescriptor(m_target.get());
    pipeline->setTopology(description.topology);
    if (description.scissored)
        pipeline->setFlags(QRhiGraphicsPipeline::UsesScissor);
    pipeline->setCullMode(description.cullBackFaces ? QRhiGraphicsPipeline::Back : QRhiGraphicsPipeline::None);
    pipeline->setDepthTest(!description.blended || description.depthTested);
    if (description.depthTested) {
        pipeline->setDepthOp(QRhiGraphicsPipeline::LessOrEqual);
        pipeline->setDepthBias(-1);
        pipeline->setSlopeScaledDepthBias(-1);
    }
    pipeline->setDepthWrite(!description.blended);
    QRhiGraphicsPipeline::TargetBlend premultiplied;
    premultiplied.enable = description.blended;
    pipeline->setTargetBlends({premultiplied});
    create(*pipeline);
    cached = std::move(pipeline);
    return cached.get();
}

void usePipeline(QRhiCommandBuffer& commands, QRhiGraphicsPipeline* pipeline, QSize size) {
    commands.setGraphicsPipeline(pipeline);
    commands.setViewport({0, 0, static_cast<float>(size.width()), static_cast<float>(size.height())});
}

} // namespace wadwright
