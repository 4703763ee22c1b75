#include "views/render/map2d/map2d_renderer.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace wadwright {
namespace {

/// This must match the uniform block in map2d.glsl.
struct Map2dUniforms {
    glm::mat4 clipFromPixels{1};
    glm::vec2 centre{};
    float scale = 1;
    float pixelRatio = 1;
};

PipelineDescription scissoredOverlay(const QString& shader,
                                     QRhiGraphicsPipeline::Topology topology = QRhiGraphicsPipeline::Triangles) {
    PipelineDescription description = PipelineDescription::overlay(shader, topology);
    description.scissored = true;
    return description;
}

bool holdsStrokes(const Map2dBuffer::Batch& batch) {
    return std::holds_alternative<TrackedBuffer<Stroke>>(batch.elements);
}

std::uint64_t identityOf(const Map2dBuffer::Batch& batch) {
    return batch.view().log->cursor().history;
}

} // namespace

Map2dRenderer::Map2dRenderer(QRhi& rhi, QRhiRenderPassDescriptor* target)
    : m_rhi(rhi),
      m_uniforms(created(rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer, sizeof(Map2dUniforms)))),
      m_sampler(created(rhi.newSampler(QRhiSampler::Nearest, QRhiSampler::Linear, QRhiSampler::Linear,
                                       QRhiSampler::Repeat, QRhiSampler::Repeat))),
      m_pipelines(rhi, target, {viewBinding(nullptr)}),
      m_texturedPipelines(rhi, target, {viewBinding(nullptr), textureBinding(nullptr, nullptr)}) {}

Map2dRenderer::GpuBatch Map2dRenderer::createBatch(const Map2dBuffer::Batch& batch, QRhiResourceUpdateBatch& updates) {
    using enum QRhiVertexInputAttribute::Format;
    GpuBatch gpu{GpuBuffer(m_rhi, QRhiBuffer::VertexBuffer)};
    Bindings bindings{viewBinding(m_uniforms.get())};
    if (holdsStrokes(batch)) {
        gpu.pipeline = m_pipelines.get(scissoredOverlay("map2d_stroke", QRhiGraphicsPipeline::TriangleStrip),
                                       vertexInput({{sizeof(Stroke), QRhiVertexInputBinding::PerInstance}},
                                                   {{0, 0, Float4, offsetof(Stroke, from)},
                                                    {0, 1, Float2, offsetof(Stroke, radius)},
                                                    {0, 2, UNormByte4, offsetof(Stroke, colour)}}));
    } else if (std::holds_alternative<TrackedBuffer<FillVertex>>(batch.elements)) {
        gpu.pipeline =
            m_pipelines.get(scissoredOverlay("map2d_fill"),
                            vertexInput({{sizeof(FillVertex)}}, {{0, 0, Float2, offsetof(FillVertex, position)},
                                                                 {0, 1, UNormByte4, offsetof(FillVertex, colour)}}));
    } else {
        gpu.pipeline = m_texturedPipelines.get(
            scissoredOverlay("map2d_picture"),
            vertexInput({{sizeof(TexturedVertex)}}, {{0, 0, Float4, offsetof(TexturedVertex, position)},
                                                     {0, 1, UNormByte4, offsetof(TexturedVertex, colour)}}));
        gpu.texture = created(m_rhi.newTexture(QRhiTexture::RGBA8, batch.picture.size(), 1,
                                               QRhiTexture::MipMapped | QRhiTexture::UsedWithGenerateMips));
        updates.uploadTexture(gpu.texture.get(), batch.picture.convertToFormat(QImage::Format_RGBA8888_Premultiplied));
        updates.generateMips(gpu.texture.get());
        bindings.push_back(textureBinding(gpu.texture.get(), m_sampler.get()));
    }
    gpu.bindings = makeBindings(m_rhi, bindings);
    return gpu;
}

void Map2dRenderer::upload(std::span<Map2dBuffer* const> layers, QRhiResourceUpdateBatch& updates) {
    GpuBatches unused = std::exchange(m_batches, {});
    for (const Map2dBuffer* layer : layers) {
        for (const Map2dBuffer::Batch& batch : layer->batches()) {
            const std::uint64_t identity = identityOf(batch);
            if (!m_batches.insert(unused.extract(identity)).inserted)
                m_batches.emplace(identity, createBatch(batch, updates));
            m_batches.at(identity).buffer.sync(batch.view(), updates);
        }
    }
}

void Map2dRenderer::render(QRhiCommandBuffer& commands, QRhiRenderTarget& target, std::span<Map2dBuffer* const> layers,
                           const Map2dCamera& camera, double pixelRatio, QRect region,
                           const std::function<void()>& drawUnder) {
    const QSize size = target.pixelSize();
    const Map2dUniforms uniforms{glm::scale(glm::make_mat4(m_rhi.clipSpaceCorrMatrix().constData()),
                                            {2.0 / size.width(), 2.0 / size.height(), 1}),
                                 camera.centre, static_cast<float>(camera.scale * pixelRatio),
                                 static_cast<float>(pixelRatio)};
    QRhiResourceUpdateBatch* updates = m_rhi.nextResourceUpdateBatch();
    updates->updateDynamicBuffer(m_uniforms.get(), 0, sizeof uniforms, &uniforms);
    upload(layers, *updates);

    const auto toMap = [&](int x, int y) {
        return camera.centre +
               glm::dvec2(x - size.width() / 2.0, y - size.height() / 2.0) / (camera.scale * pixelRatio);
    };
    const Box2 area{toMap(region.x(), region.y()), toMap(region.x() + region.width(), region.y() + region.height())};
    commands.beginPass(&target, Qt::black, {1, 0}, updates);
    if (drawUnder)
        drawUnder();
    for (const Map2dBuffer* layer : layers) {
        for (const Map2dBuffer::Batch& batch : layer->batches()) {
            const std::vector<Range> ranges = batch.rangesIn(area, camera.scale);
            if (ranges.empty())
                continue;
            const GpuBatch& gpu = m_batches.at(identityOf(batch));
            usePipeline(commands, gpu.pipeline, size);
            commands.setScissor({region.x(), region.y(), region.width(), region.height()});
            commands.setShaderResources(gpu.bindings.get());
            for (const Range range : ranges) {
                const QRhiCommandBuffer::VertexInput input(gpu.buffer.get(), range.first * batch.view().elementBytes);
                commands.setVertexInput(0, 1, &input);
                holdsStrokes(batch) ? commands.draw(4, range.count) : commands.draw(range.count);
            }
        }
    }
    commands.endPass();
}

} // namespace wadwright
