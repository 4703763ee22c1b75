#pragma once

#include "core/texture/material_library.h"
#include "views/render/gpu_objects.h"

namespace wadwright {

/// A material library's pictures on the GPU, either in pages or with a texture each, and the bindings that draw with
/// them. Only the kind in use is held.
class MaterialTextures {
public:
    /// Each set of bindings is `shared` plus one picture.
    MaterialTextures(QRhi& rhi, Bindings shared);

    /// Uploads the pictures that are new; all of them if the library or `paged` is.
    void sync(const MaterialLibrary& library, bool paged, QRhiResourceUpdateBatch& batch);

    /// `index` is a page or a picture, as the last `sync` said. Each blend mode has its own, as `usePipeline` asks.
    [[nodiscard]] QRhiShaderResourceBindings* bindings(std::uint32_t index, Blend blend) const {
        return m_textures[index].bindings[std::to_underlying(blend)].get();
    }
    [[nodiscard]] Bindings layout() const { return with(nullptr); }

private:
    struct Bound {
        std::unique_ptr<QRhiTexture> texture;
        std::array<std::unique_ptr<QRhiShaderResourceBindings>, blendCount> bindings;
    };

    [[nodiscard]] Bindings with(QRhiTexture* texture) const;
    QRhiTexture* add(QSize size);

    QRhi& m_rhi;
    Bindings m_shared;
    std::unique_ptr<QRhiSampler> m_sampler;
    std::vector<Bound> m_textures;
    std::uint64_t m_library = 0;
    bool m_paged = false;
    std::size_t m_uploaded = 0;
};

} // namespace wadwright
