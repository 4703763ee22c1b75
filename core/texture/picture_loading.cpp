// This file turns a PictureSource into pixels.

#include "core/texture/picture_loading.h"

#include "core/texture/composite.h"
#include "core/texture/texture_catalog.h"

#include <QTransform>

namespace wadwright {
namespace {

constexpr int maxNestingDepth = 8;
/// The maximum number of patch pixels that are decoded and drawn for one texture: eight pictures of the largest size.
constexpr std::int64_t maxComposedPixels = std::int64_t{8} * maxPictureSize * maxPictureSize;

glm::ivec2 sizeOf(const QImage& image) {
    return {image.width(), image.height()};
}

PlacedPatch transformPatch(const Picture& patch, const PatchPlacement& placement) {
    QImage image = patch.image;
    if (placement.flipsX || placement.flipsY)
        image = image.transformed(QTransform::fromScale(placement.flipsX ? -1 : 1, placement.flipsY ? -1 : 1));
    if (placement.quarterTurns != 0)
        image = image.transformed(QTransform().rotate(90 * placement.quarterTurns));
    return {image, placement.position - (placement.usesOffsets ? patch.origin : glm::ivec2()),
            placement.blends ? placement.alpha : 1};
}

class Loader {
public:
    explicit Loader(const TextureCatalog& catalog) : m_catalog(catalog) {}

    Result<Picture> load(const PictureSource& source, int depth) {
        if (!source.definition)
            return decode(source.resource, source.kind == PictureSource::Kind::Flat);
        auto picture = assemble(source, depth);
        if (!picture && depth == 0)
            return failIn(source.resource.label() + ": " + source.definition->name, picture.error());
        return picture;
    }

    [[nodiscard]] Result<Picture> decode(const Resource& resource, bool isFlat) const {
        constexpr qsizetype flatBytes = 4096;
        const auto data = resource.read();
        if (!data)
            return std::unexpected(data.error());
        auto picture = (isFlat ? decodeFlat : decodePatch)(asByteSpan(*data), m_catalog.palette());
        if (!picture && !isFlat && data->size() == flatBytes && resource.path().ends_with(".LMP"))
            picture = decodeFlat(asByteSpan(*data), m_catalog.palette());
        if (!picture)
            return failIn(resource.label(), picture.error());
        return picture;
    }

private:
    Result<Picture> loadPatch(const std::string& name, int depth) {
        if (const auto cached = m_patchCache.find(name); cached != m_patchCache.end())
            return cached->second;
        if (name.empty())
            return fail("it uses a patch that PNAMES does not list");
        const auto source = m_catalog.findPatch(name);
        if (!source || (source->definition && depth == maxNestingDepth))
            return fail("no open file has its patch {}", name);
        auto patch = load(*source, depth + 1);
        if (patch)
            m_patchCache[name] = *patch;
        return patch;
    }

    Result<Picture> assemble(const PictureSource& source, int depth) {
        const TextureDefinition& definition = *source.definition;
        std::vector<PlacedPatch> patches;
        for (const PatchPlacement& placement : definition.patches) {
            const auto patch = loadPatch(placement.name, depth);
            if (!patch)
                return patch;
            m_composedPixels += std::int64_t{patch->image.width()} * patch->image.height();
            if (m_composedPixels > maxComposedPixels)
                return fail("its patches have more than {} pixels in all", maxComposedPixels);
            patches.push_back(transformPatch(*patch, placement));
        }
        const bool isExact = source.kind != PictureSource::Kind::TextureList || m_catalog.rules().port == Port::ZDoom;
        auto picture = (isExact ? composeExact : composeVanilla)(definition.size, patches);
        if (picture)
            *picture = {std::move(picture->image), definition.origin, definition.scale, definition.worldPanning};
        return picture;
    }

    const TextureCatalog& m_catalog;
    std::map<std::string, Picture> m_patchCache;
    std::int64_t m_composedPixels = 0;
};

} // namespace

Result<Picture> loadPicture(const TextureCatalog& catalog, const PictureSource& source) {
    Loader loader(catalog);
    auto picture = loader.load(source, 0);
    if (!picture || !source.hiRes)
        return picture;
    return loader.decode(*source.hiRes, false).transform([&](const Picture& hiRes) {
        const glm::vec2 zoom = glm::vec2(sizeOf(hiRes.image)) / glm::vec2(sizeOf(picture->image));
        return Picture{hiRes.image, glm::vec2(picture->origin) * zoom, picture->scale * zoom, true};
    });
}

} // namespace wadwright
