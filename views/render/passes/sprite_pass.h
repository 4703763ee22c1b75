#pragma once

#include "views/render/gpu_copy.h"
#include "views/render/passes/material_textures.h"
#include "views/render/passes/pass.h"
#include "views/render/pipelines.h"

namespace wadwright {

/// Draws the things that have no model, with one instanced draw call for each texture page of sprites.
class SpritePass {
public:
    explicit SpritePass(const PassSetup& setup);

    void upload(PassFrame& frame, QRhiResourceUpdateBatch& batch);
    void record(PassFrame& frame);

private:
    GpuStream m_instances;
    GpuTable m_materials;
    MaterialTextures m_textures;
    Pipelines m_pipelines;
    QRhiGraphicsPipeline* m_pipeline = nullptr;
};

} // namespace wadwright
