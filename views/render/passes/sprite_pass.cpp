#include "views/render/passes/sprite_pass.h"

namespace wadwright {

SpritePass::SpritePass(const PassSetup& setup)
    : m_instances(setup.rhi), m_materials(setup.rhi),
      m_textures(setup.rhi, {viewBinding(setup.view), m_materials.binding(2), setup.colormap}),
      m_pipelines(setup.rhi, setup.target, m_textures.layout()) {}

void SpritePass::upload(PassFrame& frame, QRhiResourceUpdateBatch& batch) {
    if (frame.list.sprites.empty())
        return;
    const MaterialLibrary& library = frame.scene.sprites().materials();
    m_materials.sync(library.table().view(), frame.commands, batch);
    m_textures.sync(library, true, batch);
    m_instances.write(std::as_bytes(std::span(frame.list.sprites)), batch);
    const QString colours = frame.scene.level().hasColouredLight() ? ".COLOURED" : "";
    m_pipeline = m_pipelines.get(
        {"sprite.vert" + colours, "level.frag.MASKED" + frame.lighting + colours, QRhiGraphicsPipeline::TriangleStrip},
        vertexInput({{sizeof(SpriteInstance), QRhiVertexInputBinding::PerInstance}},
                    {{0, 0, QRhiVertexInputAttribute::Float4, offsetof(SpriteInstance, feet)},
                     {0, 1, QRhiVertexInputAttribute::Float4, offsetof(SpriteInstance, extent)},
                     {0, 2, QRhiVertexInputAttribute::UInt2, offsetof(SpriteInstance, material)},
                     {0, 3, QRhiVertexInputAttribute::Float3, offsetof(SpriteInstance, tint)}}));
}

void SpritePass::record(PassFrame& frame) {
    for (const auto& [page, instances, owner] : frame.list.spriteRuns) {
        usePipeline(frame.commands, m_pipeline, frame.size);
        frame.commands.setShaderResources(m_textures.bindings(page, Blend::Masked));
        // OpenGL 3.3 has no base instance, so the vertex input offset selects the run.
        const QRhiCommandBuffer::VertexInput input(m_instances.get(),
                                                   instances.first * quint32{sizeof(SpriteInstance)});
        frame.commands.setVertexInput(0, 1, &input);
        frame.commands.draw(4, instances.count);
        ++frame.stats.thingDraws;
        frame.stats.triangles += std::uint64_t{2} * instances.count;
    }
}

} // namespace wadwright
