#pragma once

#include "views/render/gpu_copy.h"
#include "views/render/gpu_objects.h"
#include "views/render/passes/pass.h"
#include "views/render/pipelines.h"

namespace wadwright {

/// Draws each model part with one instanced draw call. The vertex shader fetches matrices from one table and joints
/// from another, and does the skinning.
class ModelPass {
public:
    explicit ModelPass(const PassSetup& setup);

    void upload(PassFrame& frame, QRhiResourceUpdateBatch& batch);
    void record(PassFrame& frame);

    /// Returns why the models were skipped in the last frame, or an empty string if they were drawn.
    [[nodiscard]] const std::string& limitError() const { return m_limitError; }
    [[nodiscard]] GpuTable& matrices() { return m_matrices; }
    [[nodiscard]] GpuTable& joints() { return m_joints; }

private:
    struct Part {
        Range indices;
        QRhiGraphicsPipeline* pipeline = nullptr;
        std::unique_ptr<QRhiShaderResourceBindings> bindings;
    };
    struct GpuModel {
        std::unique_ptr<QRhiBuffer> vertices;
        std::unique_ptr<QRhiBuffer> indices;
        std::unique_ptr<QRhiBuffer> placement;
        std::vector<Part> parts;
    };

    [[nodiscard]] Bindings bindingsFor(QRhiTexture* texture, QRhiBuffer* placement) const;
    [[nodiscard]] GpuModel uploadModel(const BakedModel& baked, QRhiResourceUpdateBatch& batch);
    [[nodiscard]] QRhiTexture* textureFor(const QImage& image, QRhiResourceUpdateBatch& batch);

    QRhi& m_rhi;
    QRhiBuffer* m_viewUniforms;
    GpuStream m_instances;
    GpuTable m_matrices;
    GpuTable m_joints;
    GpuTable m_substituteMatrices;
    std::unique_ptr<QRhiSampler> m_sampler;
    Pipelines m_pipelines;
    std::string m_limitError;
    std::uint64_t m_catalogIdentity = 0;
    std::map<qint64, std::unique_ptr<QRhiTexture>> m_textures; ///< The key is QImage::cacheKey.
    std::map<ModelId, GpuModel> m_models;                      ///< A model is uploaded when it first becomes visible.
};

} // namespace wadwright
