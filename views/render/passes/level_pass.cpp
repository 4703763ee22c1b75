#include "views/render/passes/level_pass.h"

namespace wadwright {
namespace {

PipelineDescription pipelineFor(Blend blend, const PassFrame& frame) {
    const QString filter = frame.options.smooth ? ".SMOOTH" : "";
    const QString colours = frame.scene.level().hasColouredLight() ? ".COLOURED" : "";
    const QString variant = filter + frame.lighting + colours;
    switch (blend) {
    case Blend::Opaque: return {"level.vert" + colours, "level.frag" + variant};
    case Blend::Masked: return {"level.vert" + colours, "level.frag.MASKED" + variant};
    case Blend::Translucent:
        return {.vertexShader = "level.vert.COLOURED",
                .fragmentShader = "level.frag.TRANSLUCENT" + filter + frame.lighting + ".COLOURED",
                .blended = true,
                .depthTested = true};
    case Blend::Sky: return {"level.vert.SKY", "sky.frag" + filter};
    }
    std::unreachable();
}

QRhiVertexInputLayout levelInput() {
    return vertexInput({{sizeof(LevelVertex)}},
                       {{0, 0, QRhiVertexInputAttribute::Float3, offsetof(LevelVertex, position)},
                        {0, 1, QRhiVertexInputAttribute::Float2, offsetof(LevelVertex, uv)},
                        {0, 2, QRhiVertexInputAttribute::UInt3, offsetof(LevelVertex, material)}});
}

} // namespace

LevelPass::LevelPass(const PassSetup& setup)
    : m_vertices(setup.rhi, QRhiBuffer::VertexBuffer), m_indices(setup.rhi, QRhiBuffer::IndexBuffer),
      m_materials(setup.rhi), m_lights(setup.rhi), m_scrolls(setup.rhi),
      m_textures(setup.rhi, {viewBinding(setup.view), m_materials.binding(2), m_lights.binding(3), m_scrolls.binding(4),
                             setup.colormap}),
      m_pipelines(setup.rhi, setup.target, m_textures.layout()) {}

void LevelPass::upload(PassFrame& frame, QRhiResourceUpdateBatch& batch) {
    const Level& level = frame.scene.level();
    frame.stats.vertexBytes = m_vertices.sync(level.batcher().vertices().buffer().view(), batch);
    frame.stats.indexBytes = m_indices.sync(level.batcher().indices().buffer().view(), batch);
    m_materials.sync(level.materials().table().view(), frame.commands, batch);
    m_lights.sync(level.lights().view(), frame.commands, batch);
    m_scrolls.sync(level.scrolls().view(), frame.commands, batch);
    m_textures.sync(level.materials(), level.batcher().strategy() == Strategy::Merged, batch);

    m_pipelineByBlend = {};
    for (const Draw& draw : frame.list.level)
        if (auto& pipeline = m_pipelineByBlend[std::to_underlying(draw.material.blend)]; !pipeline)
            pipeline = m_pipelines.get(pipelineFor(draw.material.blend, frame), levelInput());
}

void LevelPass::record(PassFrame& frame, bool translucent) {
    const Level& level = frame.scene.level();
    const bool usesTexturePages = level.batcher().strategy() == Strategy::Merged;
    std::optional<Blend> blend;
    QRhiShaderResourceBindings* bound = nullptr;
    for (const Draw& draw : frame.list.level) {
        if ((draw.material.blend == Blend::Translucent) != translucent)
            continue;
        if (std::exchange(blend, draw.material.blend) != draw.material.blend) {
            usePipeline(frame.commands, m_pipelineByBlend[std::to_underlying(draw.material.blend)], frame.size);
            const QRhiCommandBuffer::VertexInput input(m_vertices.get(), 0);
            frame.commands.setVertexInput(0, 1, &input, m_indices.get(), 0, QRhiCommandBuffer::IndexUInt32);
            bound = nullptr;
        }
        QRhiShaderResourceBindings* bindings = m_textures.bindings(
            usesTexturePages ? draw.material.page : level.materials().currentPicture(draw.material.id),
            draw.material.blend);
        if (std::exchange(bound, bindings) != bindings) {
            frame.commands.setShaderResources(bindings);
            ++frame.stats.textureBinds;
        }
        frame.commands.drawIndexed(draw.indices.count, 1, draw.indices.first, static_cast<qint32>(draw.baseVertex));
        ++frame.stats.levelDraws;
        frame.stats.triangles += draw.triangles;
    }
}

} // namespace wadwright
