#include "core/edit/operations/surfaces/align_textures.h"

#include "core/edit/document/format_limits.h"
#include "core/edit/operations/surfaces/surface_edits.h"
#include "core/edit/operations/surfaces/texture_offsets.h"
#include "core/edit/search/surface_search.h"
#include "core/edit/stitching/line_edits.h"
#include "core/geometry/sectors/sector_planes.h"
#include "core/geometry/surfaces/surface_fields.h"
#include "core/map/field_values.h"

#include <set>

namespace wadwright {
namespace {

/// Reads and writes a pair of UDMF fields for x and y, such as "offsetx_top" and "offsety_top".
struct FieldPair {
    std::array<std::string_view, 2> keys;
    double defaultValue = 0;

    [[nodiscard]] glm::dvec2 read(const Fields& fields) const {
        return {field::number(fields, keys[0]).value_or(defaultValue),
                field::number(fields, keys[1]).value_or(defaultValue)};
    }

    void write(Fields& fields, glm::dvec2 pair) const {
        const glm::dvec2 before = read(fields);
        for (const int axis : {0, 1}) {
            if (pair[axis] == before[axis])
                continue;
            const std::string key(axis == 0 ? keys[0] : keys[1]);
            std::erase_if(fields, [&](const Field& field) { return field.key == key; });
            if (pair[axis] != defaultValue)
                fields.push_back({key, pair[axis]});
        }
    }
};

FieldPair panningFields(SurfacePart part) {
    return {{keysOf(part).offsetX, keysOf(part).offsetY}};
}

FieldPair scaleFields(SurfacePart part) {
    return {{keysOf(part).scaleX, keysOf(part).scaleY}, 1};
}

/// The texture offset and scale of a wall. A point on the wall shows the texture at `offset` + `offsetPerUnit` ×
/// (distance along the wall, distance below the pegging height).
struct TextureAlignment {
    glm::dvec2 offset{};
    glm::dvec2 scale{1};
};

TextureAlignment textureAlignmentOf(const Map& map, SurfaceRef wall) {
    const Sidedef& side = map.sidedefs[sidedefOn(map, sideOfWall(wall)).value()];
    if (!hasPerPartOffsets(map))
        return {side.offset};
    return {side.offset + panningIn(side.fields, keysOf(wall.part)), scaleIn(side.fields, keysOf(wall.part))};
}

void setTextureAlignment(Transaction& edit, SurfaceRef wall, const TextureAlignment& alignment) {
    const bool perPart = hasPerPartOffsets(edit.map());
    changeSidedef(edit, sideOfWall(wall), [&](Sidedef& side) {
        if (!perPart) {
            side.offset = glm::round(alignment.offset) + 0.0;
            return;
        }
        panningFields(wall.part).write(side.fields, roundedFor(MapFormat::Udmf, alignment.offset - side.offset));
        scaleFields(wall.part).write(side.fields, roundedFor(MapFormat::Udmf, alignment.scale));
    });
}

/// Wraps the offset into one repeat of the texture, and removes the rounding error that a rounded scale causes.
glm::dvec2 wrappedOffset(glm::dvec2 offset, glm::dvec2 period) {
    const auto roundToHundredths = [](glm::dvec2 pair) { return glm::round(pair * 100.0) / 100.0; };
    const glm::dvec2 wrapped = roundToHundredths(glm::mod(offset, period));
    return glm::mix(wrapped, glm::dvec2(0), glm::greaterThanEqual(wrapped, roundToHundredths(period)));
}

glm::dvec2 offsetPerUnitOn(const Map& map, SurfaceRef wall, glm::dvec2 scale, const EditDefaults& defaults) {
    return offsetPerUnit(map.names.key(textureOf(map, wall).value()), scale, defaults);
}

bool isTwoSidedMiddle(const Map& map, SurfaceRef wall) {
    return wall.part == SurfacePart::Middle && sectorOn(map, sideOfWall(wall).opposite());
}

/// Returns the height from which the engine counts the texture's rows, ignoring whole repeats of the texture.
double peggingHeightOf(const Map& map, SurfaceRef wall) {
    const Sector& frontSector = map.sectors[sectorOf(map, wall).value()];
    const Sector& backSector = map.sectors[sectorOn(map, sideOfWall(wall).opposite()).value_or(*sectorOf(map, wall))];
    const auto& flags = map.linedefs[{wall.element}].flags;
    if (wall.part == SurfacePart::Upper)
        return flags.has(LineFlag::UpperUnpegged) ? frontSector.ceilingHeight : backSector.ceilingHeight;
    // If both ceilings are sky, the engine uses the back sector's ceiling in place of the front sector's.
    const bool betweenSkies = isSky(map, frontSector.ceilingTexture) && isSky(map, backSector.ceilingTexture);
    if (wall.part == SurfacePart::Lower)
        return flags.has(LineFlag::LowerUnpegged) ? (betweenSkies ? backSector : frontSector).ceilingHeight
                                                  : backSector.floorHeight;
    return flags.has(LineFlag::LowerUnpegged) ? frontSector.floorHeight : frontSector.ceilingHeight;
}

double widthOf(const Map& map, SurfaceRef wall) {
    return edgeOf(map, sideOfWall(wall)).transform(lengthOf).value_or(0);
}

Result<glm::dvec2> textureSizeOn(const Map& map, SurfaceRef wall, const TextureSizes& sizes) {
    const NameId name = textureOf(map, wall).value_or(NameId{});
    if (map.names.isBlank(name))
        return fail("{} has no texture", wall.text());
    if (const auto size = sizes(map.names.key(name)))
        return *size;
    return fail("texture {} is not in any open file, so its size is unknown", map.names.spelling(name));
}

/// Makes sure that each set of offsets is written only once, because the parts of a wall may share one set. The call
/// operator returns true the first time that it sees a set.
class FirstVisitFilter {
public:
    explicit FirstVisitFilter(const Map& map) : m_hasPerPartOffsets(hasPerPartOffsets(map)) {}
    bool operator()(SurfaceRef wall) {
        return m_seen.insert((m_hasPerPartOffsets ? wall : wallOf(sideOfWall(wall), SurfacePart::Middle)).id()).second;
    }

private:
    bool m_hasPerPartOffsets;
    std::set<SurfaceId> m_seen;
};

/// Calls `modify` on the offset and scale of each surface. For a flat, only the offset is used.
Result<> changeAlignments(Document& document, std::string name, const Surfaces& surfaces,
                          const std::function<void(TextureAlignment&)>& modify) {
    Transaction edit(document, std::move(name));
    if (!hasPerPartOffsets(edit.map()) && std::ranges::none_of(surfaces, &SurfaceRef::isWall))
        return fail("floors and ceilings have offsets only in UDMF for ZDoom or DSDA-Doom");
    FirstVisitFilter isFirstVisit(edit.map());
    for (const SurfaceRef surface : surfaces) {
        if (!textureOf(edit.map(), surface))
            continue;
        if (surface.isWall() && isFirstVisit(surface)) {
            TextureAlignment alignment = textureAlignmentOf(edit.map(), surface);
            modify(alignment);
            setTextureAlignment(edit, surface, alignment);
        } else if (!surface.isWall() && hasPerPartOffsets(edit.map())) {
            edit.change(SectorId{surface.element}, [&](Sector& sector) {
                TextureAlignment alignment{panningFields(surface.part).read(sector.fields)};
                modify(alignment);
                panningFields(surface.part).write(sector.fields, alignment.offset);
            });
        }
    }
    return edit.commit();
}

} // namespace

Result<> nudgeTextures(Document& document, const Surfaces& surfaces, glm::dvec2 delta) {
    return changeAlignments(document, "Nudge texture", surfaces,
                            [delta](TextureAlignment& alignment) { alignment.offset -= delta; });
}

Result<> resetOffsets(Document& document, const Surfaces& surfaces) {
    return changeAlignments(document, "Reset offsets", surfaces, [](TextureAlignment& alignment) { alignment = {}; });
}

Result<> fitTextures(Document& document, const Surfaces& walls, const TextureSizes& sizes,
                     const EditDefaults& defaults) {
    Transaction edit(document, "Fit texture");
    const Map& map = edit.map();
    if (std::ranges::none_of(walls, &SurfaceRef::isWall))
        return fail("only walls can be fitted");
    FirstVisitFilter isFirstVisit(map);
    for (const SurfaceRef wall : walls) {
        const auto heights = wall.isWall() ? heightsOf(map, wall) : std::nullopt;
        if (!heights || widthOf(map, wall) == 0 || !isFirstVisit(wall))
            continue;
        const auto size = textureSizeOn(map, wall, sizes);
        if (!size)
            return std::unexpected(size.error());
        const glm::dvec2 extent(widthOf(map, wall), heights->top - heights->bottom);
        glm::dvec2 repeats = glm::max(glm::round(extent / *size), 1.0);
        if (isTwoSidedMiddle(map, wall))
            repeats.y = 1;
        TextureAlignment alignment;
        if (hasPerPartOffsets(map))
            alignment.scale = repeats * *size / extent;
        const glm::dvec2 offsetPerMapUnit = offsetPerUnitOn(map, wall, alignment.scale, defaults);
        if (!hasPerPartOffsets(map))
            alignment.offset.x = glm::mod((repeats.x * size->x - extent.x) / 2, size->x) * offsetPerMapUnit.x;
        if (!isTwoSidedMiddle(map, wall))
            alignment.offset.y = wrappedOffset((heights->top - peggingHeightOf(map, wall)) * offsetPerMapUnit,
                                               *size / alignment.scale * offsetPerMapUnit)
                                     .y;
        setTextureAlignment(edit, wall, alignment);
    }
    return edit.commit();
}

Result<std::size_t> alignTextures(Document& document, SurfaceRef start, const Surfaces& within, AlignAxes axes,
                                  const TextureSizes& sizes, const EditDefaults& defaults) {
    Transaction edit(document, "Align textures");
    const Map& map = edit.map();
    if (!start.isWall() || !sectorOf(map, start))
        return fail("only walls can be aligned");
    const auto size = textureSizeOn(map, start, sizes);
    if (!size)
        return std::unexpected(size.error());
    const std::vector<JoinedWall> joined = joinedWalls(edit.index(), start, within);
    const TextureAlignment reference = textureAlignmentOf(map, start);
    const glm::dvec2 offsetPerMapUnit = offsetPerUnitOn(map, start, reference.scale, defaults);
    // These distances are not rounded, so that rounding errors from diagonal walls do not accumulate.
    std::vector<double> along(joined.size());
    FirstVisitFilter isFirstVisit(map);
    isFirstVisit(start);
    for (std::size_t i = 1; i < joined.size(); ++i) {
        const auto [wall, from, isAhead] = joined[i];
        along[i] = along[from] + (isAhead ? widthOf(map, joined[from].wall) : -widthOf(map, wall));
        if (!isFirstVisit(wall))
            continue;
        TextureAlignment alignment = textureAlignmentOf(map, wall);
        const glm::dvec2 shift(along[i], peggingHeightOf(map, start) - peggingHeightOf(map, wall));
        const glm::dvec2 offset = wrappedOffset(reference.offset + offsetPerMapUnit * shift,
                                                *size / glm::abs(reference.scale) * offsetPerMapUnit);
        // On a two-sided middle texture, the vertical offset would move the whole texture up or down.
        const glm::bvec2 alignedAxes(axes != AlignAxes::Vertical, axes != AlignAxes::Horizontal &&
                                                                      !isTwoSidedMiddle(map, wall) &&
                                                                      !isTwoSidedMiddle(map, start));
        alignment = {glm::mix(alignment.offset, offset, alignedAxes),
                     glm::mix(alignment.scale, reference.scale, alignedAxes)};
        setTextureAlignment(edit, wall, alignment);
    }
    return edit.commit(joined.size());
}

} // namespace wadwright
