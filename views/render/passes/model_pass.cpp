#include "views/render/passes/model_pass.h"

namespace wadwright {
namespace {

QRhiVertexInputLayout modelInput(bool skinned) {
    using enum QRhiVertexInputAttribute::Format;
    QRhiVertexInputLayout input =
        vertexInput({{sizeof(ModelVertex)}, {sizeof(ModelInstance), QRhiVertexInputBinding::PerInstance}}, {});
    const std::array<QRhiVertexInputAttribute, 9> attributes{{{0, 0, Float3, offsetof(ModelVertex, position)},
                                                              {0, 1, Float3, offsetof(ModelVertex, normal)},
                                                              {0, 2, Float2, offsetof(ModelVertex, uv)},
                                                              {0, 3, Float4, offsetof(ModelVertex, colour)},
                                                              {1, 4, UInt4, offsetof(ModelInstance, slot)},
                                                              {1, 5, Float2, offsetof(ModelInstance, light)},
                                                              {1, 6, UNormByte4, offsetof(ModelInstance, colour)},
                                                              {0, 7, UInt4, offsetof(ModelVertex, joints)},
                                                              {0, 8, Float4, offsetof(ModelVertex, weights)}}};
    input.setAttributes(attributes.begin(), attributes.end() - (skinned ? 0 : 2));
    return input;
}

std::unique_ptr<QRhiBuffer> bufferOf(QRhi& rhi, QRhiBuffer::UsageFlag usage, const auto& elements,
                                     QRhiResourceUpdateBatch& batch) {
    const auto size = static_cast<quint32>(std::span(elements).size_bytes());
    auto buffer = created(rhi.newBuffer(QRhiBuffer::Immutable, usage, size));
    batch.uploadStaticBuffer(buffer.get(), elements.data());
    return buffer;
}

/// Returns an error message if the buffer does not fit in the table, and otherwise an empty string.
std::string limitErrorFor(std::string_view contents, const BufferView& source, const GpuTable& table) {
    if (source.bytes.size() <= table.maxBytes())
        return {};
    return formatted("{} take {} MiB, but this GPU's largest texture holds {} MiB, so no models are drawn", contents,
                     ((source.bytes.size() - 1) >> 20U) + 1, table.maxBytes() >> 20U);
}

} // namespace

ModelPass::ModelPass(const PassSetup& setup)
    : m_rhi(setup.rhi), m_viewUniforms(setup.view), m_instances(setup.rhi), m_matrices(setup.rhi), m_joints(setup.rhi),
      m_substituteMatrices(setup.rhi),
      m_sampler(created(setup.rhi.newSampler(QRhiSampler::Linear, QRhiSampler::Linear, QRhiSampler::Nearest,
                                             QRhiSampler::Repeat, QRhiSampler::Repeat))),
      m_pipelines(setup.rhi, setup.target, bindingsFor(nullptr, nullptr)) {}

Bindings ModelPass::bindingsFor(QRhiTexture* texture, QRhiBuffer* placement) const {
    return {viewBinding(m_viewUniforms),
            textureBinding(texture, m_sampler.get()),
            m_matrices.binding(2),
            m_joints.binding(3),
            QRhiShaderResourceBinding::uniformBuffer(4, QRhiShaderResourceBinding::VertexStage, placement),
            m_substituteMatrices.binding(5)};
}

QRhiTexture* ModelPass::textureFor(const QImage& image, QRhiResourceUpdateBatch& batch) {
    auto& texture = m_textures[image.cacheKey()];
    if (texture)
        return texture.get();
    QImage pixels = image.convertToFormat(QImage::Format_RGBA8888);
    if (pixels.isNull()) {
        pixels = QImage(1, 1, QImage::Format_RGBA8888);
        pixels.fill(Qt::white);
    }
    texture = created(m_rhi.newTexture(QRhiTexture::RGBA8, pixels.size(), 1,
                                       QRhiTexture::MipMapped | QRhiTexture::UsedWithGenerateMips));
    batch.uploadTexture(texture.get(), pixels);
    batch.generateMips(texture.get());
    return texture.get();
}

ModelPass::GpuModel ModelPass::uploadModel(const BakedModel& baked, QRhiResourceUpdateBatch& batch) {
    const Model& model = *baked.model;
    GpuModel uploaded{bufferOf(m_rhi, QRhiBuffer::VertexBuffer, model.vertices, batch),
                      bufferOf(m_rhi, QRhiBuffer::IndexBuffer, model.indices, batch),
                      created(m_rhi.newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer, sizeof(glm::mat4)))};
    batch.updateDynamicBuffer(uploaded.placement.get(), 0, sizeof(glm::mat4), &baked.placement);
    for (const ModelPart& part : model.parts) {
        const PipelineDescription kind{.vertexShader = model.skinned() ? "model.vert.SKINNED" : "model.vert",
                                       .fragmentShader = "model.frag",
                                       .cullBackFaces = !part.twoSided};
        uploaded.parts.push_back(
            {part.indices, m_pipelines.get(kind, modelInput(model.skinned())),
             makeBindings(m_rhi, bindingsFor(textureFor(part.texture, batch), uploaded.placement.get()))});
    }
    return uploaded;
}

void ModelPass::upload(PassFrame& frame, QRhiResourceUpdateBatch& batch) {
    const ModelCatalog& catalog = frame.scene.models();
    if (const std::uint64_t identity = catalog.joints().cursor().history;
        std::exchange(m_catalogIdentity, identity) != identity) {
        m_models.clear();
        m_textures.clear();
    }
    m_limitError = limitErrorFor("the open models' animations", catalog.joints().view(), m_joints);
    if (m_limitError.empty())
        m_limitError = limitErrorFor("the instances' matrices", frame.list.matrices->view(), m_matrices);
    if (!m_limitError.empty())
        return;
    frame.stats.matrixBytes = m_matrices.sync(frame.list.matrices->view(), frame.commands, batch);
    m_joints.sync(catalog.joints().view(), frame.commands, batch);
    m_substituteMatrices.sync(frame.list.substituteMatrices.view(), frame.commands, batch);
    m_instances.write(std::as_bytes(std::span(frame.list.models)), batch);
    for (const InstanceRun& run : frame.list.modelRuns)
        if (!m_models.contains(run.key))
            m_models.emplace(run.key,
                             uploadModel(run.key == placeholderBoxId ? placeholderBox() : catalog[run.key], batch));
}

void ModelPass::record(PassFrame& frame) {
    if (!m_limitError.empty())
        return;
    for (const auto& [id, instances, owner] : frame.list.modelRuns) {
        const GpuModel& model = m_models.at(id);
        // OpenGL 3.3 has no base instance, so the vertex input offset selects the run.
        const std::array<QRhiCommandBuffer::VertexInput, 2> inputs{
            {{model.vertices.get(), 0}, {m_instances.get(), instances.first * quint32{sizeof(ModelInstance)}}}};
        for (const Part& part : model.parts) {
            usePipeline(frame.commands, part.pipeline, frame.size);
            frame.commands.setShaderResources(part.bindings.get());
            frame.commands.setVertexInput(0, 2, inputs.data(), model.indices.get(), 0, QRhiCommandBuffer::IndexUInt32);
            frame.commands.drawIndexed(part.indices.count, instances.count, part.indices.first);
            ++frame.stats.thingDraws;
            frame.stats.triangles += std::uint64_t{part.indices.count} / 3 * instances.count;
        }
    }
}

} // namespace wadwright
