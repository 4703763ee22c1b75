#include "views/render/map2d/map2d_renderer.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace wadwright {
namespace {

/// This must match the uniform block in plan.glsl.
struct Map2dUniforms {
    glm::mat4 clipFromPixels{1};
    glm::vec2 centre{};
    float scale = 1;
    float pixelRatio = 1;
};

using enum QRhiVertexInputAttribute::Format;

} // namespace

Map2dRenderer::Map2dRenderer(QRhi& rhi, QRhiRenderPassDescriptor* target)
    : m_rhi(rhi),
      m_uniforms(created(rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer, sizeof(Map2dUniforms)))),
      m_fillBindings(makeBindings(rhi, {viewBinding(m_uniforms.get())})),
      m_strokeBindings(makeBindings(rhi, {viewBinding(m_uniforms.get())})),
      m_pipelines(rhi, target, {viewBinding(nullptr)}),
      m_fill(m_pipelines.get(PipelineDescription::overlay("plan_fill"),
                             vertexInput({{sizeof(FillVertex)}}, {{0, 0, Float2, offsetof(FillVertex, position)},
                                                                  {0, 1, UNormByte4, offsetof(FillVertex, colour)}}))),
      m_stroke(m_pipelines.get(PipelineDescription::overlay("plan_stroke", QRhiGraphicsPipeline::TriangleStrip),
                               vertexInput({{sizeof(Stroke), QRhiVertexInputBinding::PerInstance}},
                                           {{0, 0, Float4, offsetof(Stroke, from)},
                                            {0, 1, Float2, offsetof(Stroke, radius)},
                                            {0, 2, UNormByte4, offsetof(Stroke, colour)}}))),
      m_pictures(rhi, target, m_uniforms.get()) {}

void Map2dRenderer::render(QRhiCommandBuffer& commands, QRhiRenderTarget& target, std::span<const Layer> layers,
                           const Map2dCamera& camera, double pixelRatio, QColor background,
                           const std::function<void()>& drawUnder) {
    const QSize size = target.pixelSize();
    const Map2dUniforms uniforms{glm::scale(glm::make_mat4(m_rhi.clipSpaceCorrMatrix().constData()),
                                            {2.0 / size.width(), 2.0 / size.height(), 1}),
                                 camera.centre, static_cast<float>(camera.scale * pixelRatio),
                                 static_cast<float>(pixelRatio)};
    while (m_layers.size() < layers.size())
        m_layers.push_back({nullptr, GpuStream(m_rhi), GpuStream(m_rhi), GpuStream(m_rhi)});
    QRhiResourceUpdateBatch* batch = m_rhi.nextResourceUpdateBatch();
    batch->updateDynamicBuffer(m_uniforms.get(), 0, sizeof uniforms, &uniforms);
    for (std::size_t i = 0; i < layers.size(); ++i) {
        if (std::exchange(m_layers[i].shapes, layers[i]) == layers[i])
            continue;
        m_layers[i].fills.write(std::as_bytes(std::span(layers[i]->fills)), *batch);
        m_layers[i].strokes.write(std::as_bytes(std::span(layers[i]->strokes)), *batch);
        m_pictures.upload(layers[i]->pictures, m_layers[i].pictures, *batch);
    }

    commands.beginPass(&target, background, {1, 0}, batch);
    if (drawUnder)
        drawUnder();
    const auto draw = [&](QRhiGraphicsPipeline* pipeline, const GpuStream& stream, std::size_t vertices,
                          std::size_t instances) {
        if (vertices == 0 || instances == 0)
            return;
        usePipeline(commands, pipeline, size);
        commands.setShaderResources((pipeline == m_fill ? m_fillBindings : m_strokeBindings).get());
        const QRhiCommandBuffer::VertexInput input(stream.get(), 0);
        commands.setVertexInput(0, 1, &input);
        commands.draw(static_cast<quint32>(vertices), static_cast<quint32>(instances));
    };
    for (const GpuLayer& layer : std::span(m_layers).first(layers.size())) {
        draw(m_fill, layer.fills, layer.shapes->fills.size(), 1);
        m_pictures.draw(layer.shapes->pictures, layer.pictures, commands, size);
        draw(m_stroke, layer.strokes, 4, layer.shapes->strokes.size());
    }
    commands.endPass();
    m_pictures.releaseUnused();
}

} // namespace wadwright
