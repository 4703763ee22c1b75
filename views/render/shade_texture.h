#pragma once

#include "core/texture/texture_set.h"
#include "views/render/gpu_objects.h"

namespace wadwright {

/// The shade table of the open files on the GPU. It is made only once palette lighting is asked for.
class ShadeTexture {
public:
    explicit ShadeTexture(QRhi& rhi);

    /// False if the files have no usable COLORMAP.
    bool sync(const std::shared_ptr<const TextureSet>& textures, QRhiResourceUpdateBatch& batch);
    /// As level.frag declares it.
    [[nodiscard]] QRhiShaderResourceBinding binding() const;

private:
    std::unique_ptr<QRhiTexture> m_texture;
    std::unique_ptr<QRhiSampler> m_sampler;
    std::weak_ptr<const TextureSet> m_source;
    bool m_usable = false;
};

} // namespace wadwright
