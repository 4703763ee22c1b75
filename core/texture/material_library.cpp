#include "core/texture/material_library.h"

namespace wadwright {
namespace {

/// This allows 1 GiB of texture pages. Real maps use a few dozen MiB, but without a limit a small file could define
/// terabytes.
constexpr std::uint32_t maxTexturePages = 16;

std::string materialName(TextureKind kind, const std::string& name, Blend blend) {
    if (kind == TextureKind::Sprite)
        return "sprite:" + name;
    constexpr std::array walls{"wall:", "masked:", "sky:", "translucent:"};
    constexpr std::array flats{"flat:", "masked flat:", "sky flat:", "translucent flat:"};
    return (kind == TextureKind::Flat ? flats : walls)[std::to_underlying(blend)] + name;
}

glm::ivec2 sizeOf(const Picture& picture) {
    return {picture.image.width(), picture.image.height()};
}

} // namespace

MaterialLibrary::MaterialLibrary(std::shared_ptr<const TextureSet> textures, int pageSize)
    : m_textures(std::move(textures)), m_packer(pageSize) {}

const MaterialInfo& MaterialLibrary::get(TextureKind kind, const std::string& name, Blend blend) {
    if (const auto cached = m_materialIds.find(std::tie(kind, name, blend)); cached != m_materialIds.end())
        return m_materials[cached->second];

    const Animation animation = m_textures->animation(kind, name);
    std::vector<std::uint32_t> pictures = picturesOf(kind, animation.frames);
    const auto anyFrame = [&](bool (Picture::*predicate)() const) {
        return std::ranges::any_of(pictures,
                                   [&](std::uint32_t picture) { return (m_pictures[picture].picture.*predicate)(); });
    };
    Blend actualBlend = blend;
    if (blend == Blend::Masked && kind != TextureKind::Sprite)
        actualBlend = anyFrame(&Picture::isTranslucent) ? Blend::Translucent
                      : anyFrame(&Picture::hasHoles)    ? blend
                                                        : Blend::Opaque;
    std::uint32_t id = size();
    if (actualBlend != blend) {
        id = get(kind, name, actualBlend).material.id;
    } else {
        const PackedPicture& first = m_pictures[pictures.front()];
        if (pictures.size() > 1)
            m_animatedMaterials.push_back(id);
        std::vector<std::uint64_t> frameEnds(pictures.size());
        for (std::size_t i = 0; i < pictures.size(); ++i)
            frameEnds[i] = (i > 0 ? frameEnds[i - 1] : 0) + static_cast<std::uint64_t>(animation.ticsOf(i));
        m_materials.push_back({.material = {id, first.page, blend},
                               .name = materialName(kind, name, blend),
                               .pictures = std::move(pictures),
                               .frameEnds = std::move(frameEnds),
                               .size = sizeOf(first.picture)});
        m_table.append(std::array{tableRow(id)});
    }
    m_materialIds[{kind, name, blend}] = id;
    return m_materials[id];
}

std::vector<std::uint32_t> MaterialLibrary::picturesOf(TextureKind kind, std::span<const std::string> frames) {
    std::vector<std::uint32_t> ids;
    for (const std::string& frame : frames)
        if (const auto cached = m_pictureIds.find({kind, frame}); cached != m_pictureIds.end())
            ids.push_back(cached->second);
    const auto onFirstPage = [&](std::uint32_t id) { return m_pictures[id].page == m_pictures[ids.front()].page; };
    if (ids.size() == frames.size() && std::ranges::all_of(ids, onFirstPage))
        return ids;

    std::vector<Picture> pictures;
    std::vector<glm::ivec2> sizes;
    std::int64_t pixelBudget = std::int64_t{maxPictureSize} * maxPictureSize;
    for (std::size_t i = 0; i < frames.size() && pixelBudget >= 0; ++i) {
        sizes.push_back(sizeOf(pictures.emplace_back(decode(kind, frames[i]))));
        pixelBudget -= std::int64_t{sizes.back().x} * sizes.back().y;
    }
    const auto placed = m_packer.place(sizes);
    if (!placed) {
        m_warnings.push_back("the frames of " + frames.front() +
                             " do not fit on one texture page, so it is not animated");
        return picturesOf(kind, frames.first(1));
    }
    ids.clear();
    for (std::size_t i = 0; i < frames.size(); ++i) {
        ids.push_back(static_cast<std::uint32_t>(m_pictures.size()));
        m_pictureIds[{kind, frames[i]}] = ids.back();
        m_pictures.push_back({std::move(pictures[i]), placed->page, placed->corners[i]});
    }
    return ids;
}

Picture MaterialLibrary::decode(TextureKind kind, const std::string& name) {
    if (!m_textures->contains(kind, name))
        m_unknownNames.insert(name);
    else if (m_packer.pageCount() >= maxTexturePages)
        m_warnings.push_back(
            formatted("{} was left out: the map's textures already fill {} pages", name, maxTexturePages));
    else if (auto picture = m_textures->picture(kind, name))
        return *std::move(picture);
    else
        m_warnings.push_back(picture.error().message);
    return kind == TextureKind::Sprite ? markerPicture(name) : placeholderPicture(name);
}

void MaterialLibrary::animate(std::uint64_t tic) {
    m_tic = tic;
    for (const std::uint32_t id : m_animatedMaterials)
        m_table.set(id, tableRow(id));
}

std::uint32_t MaterialLibrary::currentPicture(std::uint32_t id) const {
    const MaterialInfo& info = m_materials[id];
    const auto frame = std::ranges::upper_bound(info.frameEnds, m_tic % info.frameEnds.back());
    return info.pictures[static_cast<std::size_t>(frame - info.frameEnds.begin())];
}

glm::vec4 MaterialLibrary::tableRow(std::uint32_t id) const {
    const PackedPicture& packed = m_pictures[currentPicture(id)];
    return {glm::vec2(packed.topLeft), glm::vec2(sizeOf(packed.picture))};
}

} // namespace wadwright
