#include "views/render/passes/colormap_texture.h"

#include "core/texture/colormap_table.h"

namespace wadwright {

ColormapTexture::ColormapTexture(QRhi& rhi)
    : m_texture(created(rhi.newTexture(QRhiTexture::RGBA8, colormapTableSize))), m_sampler(nearestSampler(rhi)) {}

bool ColormapTexture::sync(const std::shared_ptr<const TextureSet>& textures, QRhiResourceUpdateBatch& batch) {
    if (m_source.lock() != textures) {
        m_source = textures;
        const auto table = textures->colormapTable();
        m_usable = table.has_value();
        if (table)
            batch.uploadTexture(m_texture.get(), *table);
    }
    return m_usable;
}

QRhiShaderResourceBinding ColormapTexture::binding() const {
    return QRhiShaderResourceBinding::sampledTexture(5, QRhiShaderResourceBinding::FragmentStage, m_texture.get(),
                                                     m_sampler.get());
}

} // namespace wadwright
