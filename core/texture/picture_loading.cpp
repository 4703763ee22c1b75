// This file turns a PictureSource into pixels.

#include "core/texture/picture_loading.h"

#include "core/texture/composite.h"
#include "core/texture/pixels/recolouring.h"

#include <QPainter>
#include <QTransform>
#include <glm/common.hpp>

namespace wadwright {
namespace {

constexpr int maxNestingDepth = 8;
/// The maximum number of patch pixels that are decoded and drawn for one texture: eight pictures of the largest size.
constexpr std::int64_t maxComposedPixels = std::int64_t{8} * maxPictureSize * maxPictureSize;

glm::ivec2 sizeOf(const QImage& image) {
    return {image.width(), image.height()};
}

PlacedPatch transformPatch(const Picture& patch, const PatchPlacement& placement, const Palette& palette) {
    QImage image = recoloured(patch.image, placement.colours, palette);
    if (placement.flipsX || placement.flipsY)
        image = image.transformed(QTransform::fromScale(placement.flipsX ? -1 : 1, placement.flipsY ? -1 : 1));
    if (placement.quarterTurns != 0)
        image = image.transformed(QTransform().rotate(90 * placement.quarterTurns));
    return {image, placement.position - (placement.usesOffsets ? patch.origin : glm::ivec2()), placement.style,
            placement.alpha};
}

/// Returns a dark screen with a lighter frame, which stands in for what the engine draws while it runs.
Result<Picture> canvasPicture(const TextureDefinition& definition) {
    const glm::ivec2 size = glm::min(definition.size, maxPictureSize);
    return blankPicture(size.x, size.y).transform([&](Picture picture) {
        const int frame = std::max(std::min(size.x, size.y) / 16, 1);
        picture.image.fill(QColor(110, 120, 130));
        QPainter(&picture.image)
            .fillRect(picture.image.rect().adjusted(frame, frame, -frame, -frame), QColor(30, 45, 60));
        picture.scale = definition.scale * glm::vec2(size) / glm::vec2(definition.size);
        picture.worldPanning = definition.worldPanning;
        return picture;
    });
}

class Loader {
public:
    explicit Loader(const TextureCatalog& catalog) : m_catalog(catalog) {}

    Result<Picture> load(const PictureSource& source, int depth) {
        if (!source.definition)
            return decode(source.resource, source.kind == PictureSource::Kind::Flat);
        auto picture =
            source.kind == PictureSource::Kind::Canvas ? canvasPicture(*source.definition) : assemble(source, depth);
        if (!picture && depth == 0)
            return failIn(source.resource.label() + ": " + source.definition->name, picture.error());
        return picture;
    }

    [[nodiscard]] Result<Picture> decode(const Resource& resource, bool isFlat) const {
        constexpr qsizetype flatBytes = 4096;
        const auto data = resource.read();
        if (!data)
            return std::unexpected(data.error());
        const bool hasOtherSizes = m_catalog.rules().port == Port::ZDoom;
        auto picture = isFlat ? decodeFlat(asByteSpan(*data), m_catalog.palette(), hasOtherSizes)
                              : decodePatch(asByteSpan(*data), m_catalog.palette());
        if (!picture && !isFlat && data->size() == flatBytes && resource.path().ends_with(".LMP"))
            picture = decodeFlat(asByteSpan(*data), m_catalog.palette(), false);
        if (!picture)
            return failIn(resource.label(), picture.error());
        return picture;
    }

private:
    Result<Picture> loadPatch(const PictureSource& source, int depth) {
        const std::tuple key(source.definition.get(), source.resource.lump, source.resource.entry);
        if (const auto cached = m_patchCache.find(key); cached != m_patchCache.end())
            return cached->second;
        if (source.definition && depth == maxNestingDepth)
            return fail("its patch {} is nested more than {} deep", source.definition->name, maxNestingDepth);
        auto patch = load(source, depth + 1);
        if (patch)
            m_patchCache[key] = *patch;
        return patch;
    }

    Result<Picture> assemble(const PictureSource& source, int depth) {
        const TextureDefinition& definition = *source.definition;
        const bool isExact = source.kind != PictureSource::Kind::TextureList || m_catalog.rules().port == Port::ZDoom;
        std::vector<PlacedPatch> patches;
        for (const PatchPlacement& placement : definition.patches) {
            if (placement.name.empty())
                return fail("it uses a patch that PNAMES does not list");
            const auto found = m_catalog.findPatch(placement, source);
            // GZDoom leaves out a missing patch. If that leaves nothing, a placeholder is more helpful.
            if (!found && isExact && (!patches.empty() || &placement != &definition.patches.back()))
                continue;
            if (!found)
                return fail("no open file has its patch {}", placement.name);
            const auto patch = loadPatch(*found, depth);
            if (!patch)
                return patch;
            m_composedPixels += std::int64_t{patch->image.width()} * patch->image.height();
            if (m_composedPixels > maxComposedPixels)
                return fail("its patches have more than {} pixels in all", maxComposedPixels);
            patches.push_back(transformPatch(*patch, placement, m_catalog.palette()));
        }
        auto picture = (isExact ? composeExact : composeVanilla)(definition.size, patches);
        if (picture)
            *picture = {std::move(picture->image), definition.origin, definition.scale, definition.worldPanning};
        return picture;
    }

    const TextureCatalog& m_catalog;
    std::map<std::tuple<const TextureDefinition*, const Lump*, const Container::Entry*>, Picture> m_patchCache;
    std::int64_t m_composedPixels = 0;
};

} // namespace

Result<Picture> loadPicture(const TextureCatalog& catalog, const PictureSource& source) {
    Loader loader(catalog);
    auto picture = loader.load(source, 0);
    if (!picture)
        return picture;
    const glm::ivec2 size = sizeOf(picture->image);
    // GZDoom shrinks flats of these two sizes to 64 x 64 map units, unless they are named by their path.
    const bool isShrunk = source.isNamedFlat && catalog.rules().port == Port::ZDoom &&
                          (size == glm::ivec2(128) || size == glm::ivec2(256));
    if (const auto displaySize = isShrunk ? glm::ivec2(64) : source.displaySize) {
        picture->scale = glm::vec2(size) / glm::vec2(*displaySize);
        picture->worldPanning = true;
    }
    if (!source.hiRes)
        return picture;
    return loader.decode(*source.hiRes, false).transform([&](const Picture& hiRes) {
        const glm::vec2 zoom = glm::vec2(sizeOf(hiRes.image)) / glm::vec2(sizeOf(picture->image));
        return Picture{hiRes.image, glm::vec2(picture->origin) * zoom, picture->scale * zoom, true};
    });
}

} // namespace wadwright
