#include "views/render/passes/material_textures.h"

namespace wadwright {

MaterialTextures::MaterialTextures(QRhi& rhi, Bindings shared)
    : m_rhi(rhi), m_shared(std::move(shared)), m_sampler(nearestSampler(rhi)) {}

Bindings MaterialTextures::bindingsWith(QRhiTexture* texture) const {
    Bindings all = m_shared;
    all.push_back(textureBinding(texture, m_sampler.get()));
    return all;
}

QRhiTexture* MaterialTextures::add(QSize size) {
    BoundTexture& bound = m_textures.emplace_back(created(m_rhi.newTexture(QRhiTexture::RGBA8, size)));
    for (auto& bindings : bound.bindings)
        bindings = makeBindings(m_rhi, bindingsWith(bound.texture.get()));
    return bound.texture.get();
}

void MaterialTextures::sync(const MaterialLibrary& library, bool usesTexturePages, QRhiResourceUpdateBatch& batch) {
    if (const std::uint64_t identity = library.table().cursor().history;
        identity != m_libraryIdentity || usesTexturePages != m_usesTexturePages) {
        m_textures.clear();
        m_uploadedCount = 0;
        m_libraryIdentity = identity;
        m_usesTexturePages = usesTexturePages;
    }
    const auto newPictures = library.pictures().subspan(m_uploadedCount);
    m_uploadedCount += newPictures.size();
    if (!usesTexturePages) {
        for (const PackedPicture& packed : newPictures)
            batch.uploadTexture(add(packed.picture.image.size()), packed.picture.image);
        return;
    }

    std::map<std::uint32_t, std::vector<QRhiTextureUploadEntry>> byPage;
    for (const PackedPicture& packed : newPictures) {
        QRhiTextureSubresourceUploadDescription part(packed.picture.image);
        part.setDestinationTopLeft({packed.topLeft.x, packed.topLeft.y});
        byPage[packed.page].emplace_back(0, 0, part);
    }
    for (auto page = static_cast<std::uint32_t>(m_textures.size()); page < library.packer().pageCount(); ++page)
        add(QSize(1, 1) * library.packer().pageSize(page));
    for (const auto& [page, entries] : byPage) {
        QRhiTextureUploadDescription description;
        description.setEntries(entries.begin(), entries.end());
        batch.uploadTexture(m_textures[page].texture.get(), description);
    }
}

} // namespace wadwright
