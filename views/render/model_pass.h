#pragma once

#include "views/render/gpu_copy.h"
#include "views/render/gpu_objects.h"
#include "views/render/pass.h"
#include "views/render/pipelines.h"

namespace wadwright {

/// Draws each model part with one instanced draw. Matrices and joints are fetched from their one buffer each, and
/// skinning runs in the vertex shader.
class ModelPass {
public:
    explicit ModelPass(const PassSetup& setup);

    void upload(PassFrame& frame, QRhiResourceUpdateBatch& batch);
    void record(PassFrame& frame);

    /// Why the last frame has no models. Empty if it has them.
    [[nodiscard]] const std::string& omission() const { return m_omission; }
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
    QRhiBuffer* m_view;
    GpuStream m_instances;
    GpuTable m_matrices;
    GpuTable m_joints;
    GpuTable m_standIns;
    std::unique_ptr<QRhiSampler> m_sampler;
    Pipelines m_pipelines;
    std::string m_omission;
    std::uint64_t m_catalog = 0;
    std::map<qint64, std::unique_ptr<QRhiTexture>> m_textures; ///< By QImage::cacheKey.
    std::map<ModelId, GpuModel> m_models;                      ///< Those that have been in view.
};

} // namespace wadwright
