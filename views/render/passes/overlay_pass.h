#pragma once

#include "views/render/gpu_copy.h"
#include "views/render/gpu_objects.h"
#include "views/render/passes/pass.h"
#include "views/render/pipelines.h"

namespace wadwright {

/// Draws the editor's overlays: guide lines, and tints over the level, which use the level's own buffers.
class OverlayPass {
public:
    explicit OverlayPass(const PassSetup& setup);

    void upload(PassFrame& frame, QRhiResourceUpdateBatch& batch);
    void recordTints(PassFrame& frame, const GpuBuffer& vertices, const GpuBuffer& indices);
    void recordGuides(PassFrame& frame, bool behind);

private:
    GpuStream m_tints;
    GpuStream m_guides;
    std::unique_ptr<QRhiShaderResourceBindings> m_tintBindings;
    std::unique_ptr<QRhiShaderResourceBindings> m_guideBindings;
    Pipelines m_pipelines;
    QRhiGraphicsPipeline* m_tintPipeline = nullptr;
    QRhiGraphicsPipeline* m_guidePipeline = nullptr;
};

} // namespace wadwright
