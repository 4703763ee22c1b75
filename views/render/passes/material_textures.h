#pragma once

#include "core/texture/material_library.h"
#include "views/render/gpu_objects.h"

namespace wadwright {

/// Holds a material library's images on the GPU, either in texture pages or as one texture each, and the shader
/// bindings for them. Only the form that is in use is kept.
class MaterialTextures {
public:
    /// Each set of bindings consists of `shared` plus one texture.
    MaterialTextures(QRhi& rhi, Bindings shared);

    /// Uploads the new images. If the library or `usesTexturePages` has changed, it uploads all of them.
    void sync(const MaterialLibrary& library, bool usesTexturePages, QRhiResourceUpdateBatch& batch);

    /// `index` is a texture page if the last `sync` used texture pages, and otherwise an image. Each blend mode has its
    /// own set of bindings, as `usePipeline` requires.
    [[nodiscard]] QRhiShaderResourceBindings* bindings(std::uint32_t index, Blend blend) const {
        return m_textures[index].bindings[std::to_underlying(blend)].get();
    }
    [[nodiscard]] Bindings layout() const { return bindingsWith(nullptr); }

private:
    struct BoundTexture {
        std::unique_ptr<QRhiTexture> texture;
        std::array<std::unique_ptr<QRhiShaderResourceBindings>, blendCount> bindings;
    };

    [[nodiscard]] Bindings bindingsWith(QRhiTexture* texture) const;
    QRhiTexture* add(QSize size);

    QRhi& m_rhi;
    Bindings m_shared;
    std::unique_ptr<QRhiSampler> m_sampler;
    std::vector<BoundTexture> m_textures;
    std::uint64_t m_libraryIdentity = 0;
    bool m_usesTexturePages = false;
    std::size_t m_uploadedCount = 0;
};

} // namespace wadwright
