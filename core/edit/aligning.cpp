#include "core/edit/aligning.h"

#include "core/edit/format_limits.h"
#include "core/edit/line_edits.h"
#include "core/edit/surface_edits.h"
#include "core/edit/surface_search.h"
#include "core/edit/texture_offsets.h"
#include "core/geometry/sector_space.h"
#include "core/geometry/surface_fields.h"
#include "core/map/field_values.h"

#include <set>

namespace wadwright {
namespace {

/// Two fields, such as "offsetx_top" and "offsety_top".
struct FieldPair {
    std::array<std::string_view, 2> keys;
    double unset = 0;

    [[nodiscard]] glm::dvec2 read(const Fields& fields) const {
        return {field::number(fields, keys[0]).value_or(unset), field::number(fields, keys[1]).value_or(unset)};
    }

    void write(Fields& fields, glm::dvec2 pair) const {
        const glm::dvec2 before = read(fields);
        for (const int axis : {0, 1}) {
            if (pair[axis] == before[axis])
                continue;
            const std::string key(axis == 0 ? keys[0] : keys[1]);
            std::erase_if(fields, [&](const Field& field) { return field.key == key; });
            if (pair[axis] != unset)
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

/// A point of a wall shows the picture at `offset` + `offsetPerUnit` × (distance along, distance below the anchor).
struct Mapping {
    glm::dvec2 offset{};
    glm::dvec2 scale{1};
};

Mapping mappingOf(const Map& map, SurfaceName wall) {
    const Sidedef& side = map.sidedefs[sidedefOn(map, sideOfWall(wall)).value()];
    if (!mapsEachPart(map))
        return {side.offset};
    return {side.offset + panningIn(side.fields, keysOf(wall.part)), scaleIn(side.fields, keysOf(wall.part))};
}

void setMapping(Transaction& edit, SurfaceName wall, const Mapping& mapping) {
    const bool eachPart = mapsEachPart(edit.map());
    changeSidedef(edit, sideOfWall(wall), [&](Sidedef& side) {
        if (!eachPart) {
            side.offset = glm::round(mapping.offset) + 0.0;
            return;
        }
        panningFields(wall.part).write(side.fields, roundedFor(MapFormat::Udmf, mapping.offset - side.offset));
        scaleFields(wall.part).write(side.fields, roundedFor(MapFormat::Udmf, mapping.scale));
    });
}

/// Within one repeat, and without the noise that a rounded scale leaves.
glm::dvec2 wrappedOffset(glm::dvec2 offset, glm::dvec2 period) {
    const auto tidy = [](glm::dvec2 pair) { return glm::round(pair * 100.0) / 100.0; };
    const glm::dvec2 wrapped = tidy(glm::mod(offset, period));
    return glm::mix(wrapped, glm::dvec2(0), glm::greaterThanEqual(wrapped, tidy(period)));
}

glm::dvec2 rateOn(const Map& map, SurfaceName wall, glm::dvec2 scale, const EditDefaults& defaults) {
    return offsetPerUnit(map.names.key(textureOf(map, wall).value()), scale, defaults);
}

bool hangsInOpening(const Map& map, SurfaceName wall) {
    return wall.part == SurfacePart::Middle && sectorOn(map, sideOfWall(wall).opposite());
}

/// The height from which the engine counts the texture's rows, give or take whole repeats.
double anchorOf(const Map& map, SurfaceName wall) {
    const Sector& inFront = map.sectors[sectorOf(map, wall).value()];
    const Sector& across = map.sectors[sectorOn(map, sideOfWall(wall).opposite()).value_or(*sectorOf(map, wall))];
    const auto& flags = map.linedefs[{wall.element}].flags;
    if (wall.part == SurfacePart::Upper)
        return flags.has(LineFlag::UpperUnpegged) ? inFront.ceilingHeight : across.ceilingHeight;
    // Between two skies the game takes the far ceiling for the near one.
    const bool betweenSkies = isSky(map, inFront.ceilingTexture) && isSky(map, across.ceilingTexture);
    if (wall.part == SurfacePart::Lower)
        return flags.has(LineFlag::LowerUnpegged) ? (betweenSkies ? across : inFront).ceilingHeight
                                                  : across.floorHeight;
    return flags.has(LineFlag::LowerUnpegged) ? inFront.floorHeight : inFront.ceilingHeight;
}

double widthOf(const Map& map, SurfaceName wall) {
    return edgeOf(map, sideOfWall(wall)).transform(lengthOf).value_or(0);
}

Result<glm::dvec2> sizeOn(const Map& map, SurfaceName wall, const TextureSizes& sizes) {
    const NameId name = textureOf(map, wall).value_or(NameId{});
    if (map.names.isBlank(name))
        return fail("{} has no texture", wall.text());
    if (const auto size = sizes(map.names.key(name)))
        return *size;
    return fail("no open file has {}, so its size is unknown", map.names.spelling(name));
}

/// Tells whether a wall's offsets are yet to be written in this step, since parts may share them.
class Once {
public:
    explicit Once(const Map& map) : m_eachPart(mapsEachPart(map)) {}
    bool operator()(SurfaceName wall) {
        return m_seen.insert((m_eachPart ? wall : wallOf(sideOfWall(wall), SurfacePart::Middle)).id()).second;
    }

private:
    bool m_eachPart;
    std::set<SurfaceId> m_seen;
};

/// `alter` gets a wall's mapping, or a flat's offsets as one.
Result<> remap(Document& document, std::string name, const Surfaces& surfaces,
               const std::function<void(Mapping&)>& alter) {
    Transaction edit(document, std::move(name));
    if (!mapsEachPart(edit.map()) && std::ranges::none_of(surfaces, &SurfaceName::isWall))
        return fail("floors and ceilings have offsets only in UDMF for ZDoom or dsda-doom");
    Once once(edit.map());
    for (const SurfaceName surface : surfaces) {
        if (!textureOf(edit.map(), surface))
            continue;
        if (surface.isWall() && once(surface)) {
            Mapping mapping = mappingOf(edit.map(), surface);
            alter(mapping);
            setMapping(edit, surface, mapping);
        } else if (!surface.isWall() && mapsEachPart(edit.map())) {
            edit.change(SectorId{surface.element}, [&](Sector& sector) {
                Mapping mapping{panningFields(surface.part).read(sector.fields)};
                alter(mapping);
                panningFields(surface.part).write(sector.fields, mapping.offset);
            });
        }
    }
    return edit.commit();
}

} // namespace

Result<> nudgeTextures(Document& document, const Surfaces& surfaces, glm::dvec2 by) {
    return remap(document, "Nudge texture", surfaces, [by](Mapping& mapping) { mapping.offset -= by; });
}

Result<> resetOffsets(Document& document, const Surfaces& surfaces) {
    return remap(document, "Reset offsets", surfaces, [](Mapping& mapping) { mapping = {}; });
}

Result<> fitTextures(Document& document, const Surfaces& walls, const TextureSizes& sizes,
                     const EditDefaults& defaults) {
    Transaction edit(document, "Fit texture");
    const Map& map = edit.map();
    if (std::ranges::none_of(walls, &SurfaceName::isWall))
        return fail("only walls can be fitted");
    Once once(map);
    for (const SurfaceName wall : walls) {
        const auto heights = wall.isWall() ? heightsOf(map, wall) : std::nullopt;
        if (!heights || widthOf(map, wall) == 0 || !once(wall))
            continue;
        const auto size = sizeOn(map, wall, sizes);
        if (!size)
            return std::unexpected(size.error());
        const glm::dvec2 extent(widthOf(map, wall), heights->top - heights->bottom);
        glm::dvec2 repeats = glm::max(glm::round(extent / *size), 1.0);
        if (hangsInOpening(map, wall))
            repeats.y = 1;
        Mapping mapping;
        if (mapsEachPart(map))
            mapping.scale = repeats * *size / extent;
        const glm::dvec2 rate = rateOn(map, wall, mapping.scale, defaults);
        if (!mapsEachPart(map))
            mapping.offset.x = glm::mod((repeats.x * size->x - extent.x) / 2, size->x) * rate.x;
        if (!hangsInOpening(map, wall))
            mapping.offset.y =
                wrappedOffset((heights->top - anchorOf(map, wall)) * rate, *size / mapping.scale * rate).y;
        setMapping(edit, wall, mapping);
    }
    return edit.commit();
}

Result<std::size_t> alignTextures(Document& document, SurfaceName start, const Surfaces& within, AlignAxes axes,
                                  const TextureSizes& sizes, const EditDefaults& defaults) {
    Transaction edit(document, "Align textures");
    const Map& map = edit.map();
    if (!start.isWall() || !sectorOf(map, start))
        return fail("only walls can be aligned");
    const auto size = sizeOn(map, start, sizes);
    if (!size)
        return std::unexpected(size.error());
    const std::vector<JoinedWall> joined = joinedWalls(edit.index(), start, within);
    const Mapping model = mappingOf(map, start);
    const glm::dvec2 rate = rateOn(map, start, model.scale, defaults);
    // Unrounded, so that the fractions of slanted walls do not add up.
    std::vector<double> along(joined.size());
    Once once(map);
    once(start);
    for (std::size_t i = 1; i < joined.size(); ++i) {
        const auto [wall, from, isAhead] = joined[i];
        along[i] = along[from] + (isAhead ? widthOf(map, joined[from].wall) : -widthOf(map, wall));
        if (!once(wall))
            continue;
        Mapping mapping = mappingOf(map, wall);
        const glm::dvec2 shift(along[i], anchorOf(map, start) - anchorOf(map, wall));
        const glm::dvec2 offset = wrappedOffset(model.offset + rate * shift, *size / glm::abs(model.scale) * rate);
        // In an opening the offset would move the texture itself up or down.
        const glm::bvec2 taken(axes != AlignAxes::Down,
                               axes != AlignAxes::Across && !hangsInOpening(map, wall) && !hangsInOpening(map, start));
        mapping = {glm::mix(mapping.offset, offset, taken), glm::mix(mapping.scale, model.scale, taken)};
        setMapping(edit, wall, mapping);
    }
    return edit.commit(joined.size());
}

} // namespace wadwright
