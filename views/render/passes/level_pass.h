#pragma once

#include "views/render/gpu_copy.h"
#include "views/render/passes/material_textures.h"
#include "views/render/passes/pass.h"
#include "views/render/pipelines.h"

namespace wadwright {

/// Draws the level's batches from its single vertex buffer and single index buffer.
class LevelPass {
public:
    explicit LevelPass(const PassSetup& setup);

    void upload(PassFrame& frame, QRhiResourceUpdateBatch& batch);
    /// Records either the translucent draws, which must come after the things, or all the others.
    void record(PassFrame& frame, bool translucent);

    [[nodiscard]] GpuBuffer& vertices() { return m_vertices; }
    [[nodiscard]] GpuBuffer& indices() { return m_indices; }

private:
    GpuBuffer m_vertices;
    GpuBuffer m_indices;
    GpuTable m_materials;
    GpuTable m_lights;
    GpuTable m_scrolls;
    MaterialTextures m_textures;
    Pipelines m_pipelines;
    std::array<QRhiGraphicsPipeline*, blendCount> m_pipelineByBlend{};
};

} // namespace wadwright
