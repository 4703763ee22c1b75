#pragma once

#include "core/texture/texture_set.h"
#include "views/render/gpu_objects.h"

namespace wadwright {

/// Holds the open files' COLORMAP look-up table on the GPU. The table is built only when palette lighting
/// is turned on.
class ColormapTexture {
public:
    explicit ColormapTexture(QRhi& rhi);

    /// Returns false if the files have no usable COLORMAP.
    bool sync(const std::shared_ptr<const TextureSet>& textures, QRhiResourceUpdateBatch& batch);
    /// Returns the binding that level.frag expects.
    [[nodiscard]] QRhiShaderResourceBinding binding() const;

private:
    std::unique_ptr<QRhiTexture> m_texture;
    std::unique_ptr<QRhiSampler> m_sampler;
    std::weak_ptr<const TextureSet> m_source;
    bool m_usable = false;
};

} // namespace wadwright
