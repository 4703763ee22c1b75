#include "views/render/map2d/map2d_textures.h"

namespace wadwright {

Map2dTextures::Map2dTextures(QRhi& rhi, QRhiRenderPassDescriptor* target, QRhiBuffer* uniforms)
    : m_rhi(rhi), m_uniforms(uniforms),
      m_sampler(created(rhi.newSampler(QRhiSampler::Nearest, QRhiSampler::Linear, QRhiSampler::Linear,
                                       QRhiSampler::Repeat, QRhiSampler::Repeat))),
      m_pipelines(rhi, target, {viewBinding(nullptr), textureBinding(nullptr, nullptr)}) {}

void Map2dTextures::upload(std::span<const TexturedRun> runs, GpuStream& stream, QRhiResourceUpdateBatch& batch) {
    using enum QRhiVertexInputAttribute::Format;
    if (!m_pipeline && !runs.empty())
        m_pipeline = m_pipelines.get(
            PipelineDescription::overlay("plan_picture"),
            vertexInput({{sizeof(TexturedVertex)}}, {{0, 0, Float4, offsetof(TexturedVertex, position)},
                                                     {0, 1, UNormByte4, offsetof(TexturedVertex, colour)}}));
    std::vector<TexturedVertex> vertices;
    for (const TexturedRun& run : runs) {
        vertices.insert(vertices.end(), run.vertices.begin(), run.vertices.end());
        GpuPicture& gpu = m_pictures[run.picture.cacheKey()];
        if (gpu.texture)
            continue;
        gpu.texture = created(m_rhi.newTexture(QRhiTexture::RGBA8, run.picture.size(), 1,
                                               QRhiTexture::MipMapped | QRhiTexture::UsedWithGenerateMips));
        gpu.bindings =
            makeBindings(m_rhi, {viewBinding(m_uniforms), textureBinding(gpu.texture.get(), m_sampler.get())});
        batch.uploadTexture(gpu.texture.get(), run.picture.convertToFormat(QImage::Format_RGBA8888_Premultiplied));
        batch.generateMips(gpu.texture.get());
    }
    stream.write(std::as_bytes(std::span(vertices)), batch);
}

void Map2dTextures::draw(std::span<const TexturedRun> runs, const GpuStream& stream, QRhiCommandBuffer& commands,
                         QSize size) {
    if (runs.empty())
        return;
    usePipeline(commands, m_pipeline, size);
    const QRhiCommandBuffer::VertexInput input(stream.get(), 0);
    quint32 first = 0;
    for (const TexturedRun& run : runs) {
        GpuPicture& gpu = m_pictures.at(run.picture.cacheKey());
        gpu.wasDrawn = true;
        const auto count = static_cast<quint32>(run.vertices.size());
        commands.setShaderResources(gpu.bindings.get());
        commands.setVertexInput(0, 1, &input);
        commands.draw(count, 1, std::exchange(first, first + count));
    }
}

void Map2dTextures::releaseUnused() {
    std::erase_if(m_pictures, [](const auto& entry) { return !entry.second.wasDrawn; });
    for (auto& [key, picture] : m_pictures)
        picture.wasDrawn = false;
}

} // namespace wadwright
