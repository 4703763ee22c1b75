#include "core/edit/carrying.h"

#include "core/edit/directed_specials.h"
#include "core/edit/field_edits.h"
#include "core/edit/thing_angles.h"
#include "core/geometry/line_effect.h"
#include "core/geometry/surface_fields.h"
#include "core/map/field_values.h"
#include "core/map/tags.h"

namespace wadwright {
namespace {

void carryPlane(Sector& sector, bool isCeiling, const Transform& transform) {
    const auto plane = planeEquationOf(sector, isCeiling);
    if (!plane)
        return;
    const glm::dvec2 lean = transform.normal(glm::dvec2(plane->normal));
    const glm::dvec3 normal(lean, plane->normal.z);
    const double length = glm::length(normal);
    setPlaneEquation(sector, isCeiling,
                     {normal / length, (plane->distance - glm::dot(lean, transform.shift)) / length});
}

/// A flat that has none of these fields lies on the map's grid, and stays on it. `centre` keeps its texel where the
/// transform would skew the picture, which the fields cannot say.
void carryFlat(Fields& fields, bool isCeiling, const Transform& transform, glm::dvec2 centre) {
    const SurfaceKeys& keys = keysOf(isCeiling ? SurfacePart::Ceiling : SurfacePart::Floor);
    const std::string_view rotationKey = isCeiling ? "rotationceiling" : "rotationfloor";
    if (std::ranges::none_of(std::array{keys.offsetX, keys.offsetY, keys.scaleX, keys.scaleY, rotationKey},
                             [&](std::string_view key) { return field::number(fields, key).has_value(); }))
        return;

    // A point's texel is scale × (panning + the point rotated, with y pointing south).
    const auto onFlat = [](double degrees, glm::dvec2 point) {
        return Transform::rotate({}, degrees)(point) * glm::dvec2(1, -1);
    };
    const double rotation = field::number(fields, rotationKey).value_or(0);
    double newRotation = rotation;
    glm::dvec2 stretch(1);
    if (transform.linear != glm::dmat2(1)) {
        const glm::dvec2 columns = transform.normal(headingOf(-rotation));
        stretch.x = glm::length(columns);
        // A mirrored flat has one negative scale. Which one is chosen to turn it least.
        if (transform.areaFactor() < 0 && glm::dot(columns, headingOf(-rotation)) < 0)
            stretch.x = -stretch.x;
        stretch.y = 1 / (transform.areaFactor() * stretch.x);
        if (const double degrees = bearingOf(columns / stretch.x * glm::dvec2(1, -1));
            std::abs(std::remainder(degrees - rotation, 360)) > 1e-9)
            newRotation = degrees;
    }
    const glm::dvec2 panning =
        (panningIn(fields, keys) + onFlat(rotation, centre)) / stretch - onFlat(newRotation, transform(centre));
    const glm::dvec2 scale = scaleIn(fields, keys) * stretch;
    setReal(fields, keys.offsetX, panning.x, 0);
    setReal(fields, keys.offsetY, panning.y, 0);
    setReal(fields, rotationKey, newRotation, 0);
    if (stretch != glm::dvec2(1)) {
        setReal(fields, keys.scaleX, scale.x, 1);
        setReal(fields, keys.scaleY, scale.y, 1);
    }
}

void turnSpeeds(Fields& fields, const Transform& transform) {
    static constexpr std::array<std::array<std::string_view, 2>, 5> pairs{{{"xscrollfloor", "yscrollfloor"},
                                                                           {"xscrollceiling", "yscrollceiling"},
                                                                           {"scroll_floor_x", "scroll_floor_y"},
                                                                           {"scroll_ceil_x", "scroll_ceil_y"},
                                                                           {"xthrust", "ythrust"}}};
    for (const auto& [x, y] : pairs) {
        const glm::dvec2 speed =
            transform.turned(glm::dvec2(field::number(fields, x).value_or(0), field::number(fields, y).value_or(0)));
        setReal(fields, x, speed.x, 0);
        setReal(fields, y, speed.y, 0);
    }
}

/// The control sectors of 3D floors and deep water, with the sectors in which their planes and flats are seen.
std::map<SectorId, std::vector<SectorId>> controlSectorsOf(const Map& map) {
    std::map<SectorId, std::vector<SectorId>> controls;
    std::optional<TagIndex<Sector>> tags;
    for (const LinedefId line : map.linedefs.ids()) {
        const auto effect = effectOf(map, map.linedefs[line]);
        const Space control = effect && (effect->kind == EffectKind::Slab || effect->kind == EffectKind::Heights)
                                  ? sectorOn(map, {line})
                                  : std::nullopt;
        if (!control)
            continue;
        if (!tags)
            tags.emplace(map);
        for (const SectorId target : tags->find(effect->args[0]))
            controls[*control].push_back(target);
    }
    return controls;
}

void carrySurfaces(Transaction& edit, const std::vector<SectorId>& moved, const Transform& transform) {
    const auto carry = [&](SectorId id, const std::vector<SectorId>& seenIn) {
        Sector sector = edit.map().sectors[id];
        if (sector.fields.empty())
            return;
        const glm::dvec2 centre = boundsOf(edit.index(), {.sectors = seenIn}).centre();
        for (const bool isCeiling : {false, true}) {
            carryPlane(sector, isCeiling, transform);
            carryFlat(sector.fields, isCeiling, transform, centre);
        }
        turnSpeeds(sector.fields, transform);
        if (sector != edit.map().sectors[id])
            edit.set(id, std::move(sector));
    };
    const auto controls = controlSectorsOf(edit.map());
    for (const SectorId id : moved)
        if (!controls.contains(id))
            carry(id, {id});
    const auto moves = [&](SectorId id) { return std::ranges::binary_search(moved, id); };
    for (const auto& [control, targets] : controls) {
        // A tag may also be on a sector that has no lines, and so no place.
        std::vector<SectorId> placed = targets;
        std::erase_if(placed, [&](SectorId id) { return !moves(id) && edit.index().sidesOf(id).empty(); });
        if (placed.empty())
            placed.push_back(control);
        if (std::ranges::all_of(placed, moves))
            carry(control, placed);
    }
}

} // namespace

void carryAlong(Transaction& edit, const Selection& moved, const Transform& transform, Game game) {
    if (edit.map().format == MapFormat::Udmf && !moved.sectors.empty())
        carrySurfaces(edit, moved.sectors, transform);
    redirectSpecials(edit, moved, transform, game);
    for (const ThingId id : moved.things)
        edit.set(id, turnedThing(edit.map(), edit.map().things[id], transform, game));
}

} // namespace wadwright
