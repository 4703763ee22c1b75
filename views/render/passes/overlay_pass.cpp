#include "views/render/passes/overlay_pass.h"

namespace wadwright {

OverlayPass::OverlayPass(const PassSetup& setup)
    : m_tints(setup.rhi), m_guides(setup.rhi), m_tintBindings(makeBindings(setup.rhi, {viewBinding(setup.view)})),
      m_guideBindings(makeBindings(setup.rhi, {viewBinding(setup.view)})),
      m_pipelines(setup.rhi, setup.target, {viewBinding(nullptr)}) {}

void OverlayPass::upload(PassFrame& frame, QRhiResourceUpdateBatch& batch) {
    using enum QRhiVertexInputAttribute::Format;
    m_tints.write(std::as_bytes(std::span(frame.list.tints)), batch);
    m_guides.write(std::as_bytes(std::span(frame.list.guides)), batch);
    if (!frame.list.tints.empty())
        m_tintPipeline = m_pipelines.get(
            {.vertexShader = "tint.vert", .fragmentShader = "tint.frag", .blended = true, .depthTested = true},
            vertexInput({{sizeof(LevelVertex)}, {sizeof(Tint), QRhiVertexInputBinding::PerInstance}},
                        {{0, 0, Float3, offsetof(LevelVertex, position)}, {1, 1, UNormByte4, offsetof(Tint, colour)}}));
    if (!frame.list.guides.empty())
        m_guidePipeline = m_pipelines.get(PipelineDescription::overlay("guide", QRhiGraphicsPipeline::TriangleStrip),
                                          vertexInput({{sizeof(Guide), QRhiVertexInputBinding::PerInstance}},
                                                      {{0, 0, Float4, offsetof(Guide, from)},
                                                       {0, 1, Float4, offsetof(Guide, to)},
                                                       {0, 2, UNormByte4, offsetof(Guide, colour)}}));
}

void OverlayPass::recordTints(PassFrame& frame, const GpuBuffer& vertices, const GpuBuffer& indices) {
    if (frame.list.tints.empty())
        return;
    usePipeline(frame.commands, m_tintPipeline, frame.size);
    frame.commands.setShaderResources(m_tintBindings.get());
    for (quint32 offset = 0; const Tint& tint : frame.list.tints) {
        const std::array<QRhiCommandBuffer::VertexInput, 2> inputs{{{vertices.get(), 0}, {m_tints.get(), offset}}};
        frame.commands.setVertexInput(0, 2, inputs.data(), indices.get(), 0, QRhiCommandBuffer::IndexUInt32);
        frame.commands.drawIndexed(tint.indices.count, 1, tint.indices.first, static_cast<qint32>(tint.baseVertex));
        offset += sizeof(Tint);
    }
}

void OverlayPass::recordGuides(PassFrame& frame, bool behind) {
    const std::size_t first = behind ? 0 : frame.list.backgroundGuideCount;
    const std::size_t count = (behind ? frame.list.backgroundGuideCount : frame.list.guides.size()) - first;
    if (count == 0)
        return;
    usePipeline(frame.commands, m_guidePipeline, frame.size);
    frame.commands.setShaderResources(m_guideBindings.get());
    const QRhiCommandBuffer::VertexInput input(m_guides.get(), static_cast<quint32>(first * sizeof(Guide)));
    frame.commands.setVertexInput(0, 1, &input);
    frame.commands.draw(4, static_cast<quint32>(count));
}

} // namespace wadwright
