#include "core/edit/operations/transform/transform_properties.h"

#include "core/edit/operations/transform/rotate_things.h"
#include "core/edit/operations/transform/transform_specials.h"
#include "core/edit/properties/field_edits.h"
#include "core/geometry/effects/line_effect.h"
#include "core/geometry/surfaces/surface_fields.h"
#include "core/map/field_values.h"
#include "core/map/tags.h"

namespace wadwright {
namespace {

void transformPlane(Sector& sector, bool isCeiling, const Transform& transform) {
    const auto plane = planeEquationOf(sector, isCeiling);
    if (!plane)
        return;
    const glm::dvec2 normalXy = transform.normal(glm::dvec2(plane->normal));
    const glm::dvec3 normal(normalXy, plane->normal.z);
    const double length = glm::length(normal);
    setPlaneEquation(sector, isCeiling,
                     {normal / length, (plane->distance - glm::dot(normalXy, transform.shift)) / length});
}

/// Transforms a flat's panning, scale and rotation fields. A flat that has none of these fields stays aligned to the
/// map grid. The fields cannot express a skew, so if the transform skews the flat, only the texel at `centre` is sure
/// to stay in place.
void transformFlatAlignment(Fields& fields, bool isCeiling, const Transform& transform, glm::dvec2 centre) {
    const SurfaceKeys& keys = keysOf(isCeiling ? SurfacePart::Ceiling : SurfacePart::Floor);
    const std::string_view rotationKey = isCeiling ? "rotationceiling" : "rotationfloor";
    if (std::ranges::none_of(std::array{keys.offsetX, keys.offsetY, keys.scaleX, keys.scaleY, rotationKey},
                             [&](std::string_view key) { return field::number(fields, key).has_value(); }))
        return;

    // The texel at a point is scale × (panning + the rotated point), with y pointing south.
    const auto toFlatSpace = [](double degrees, glm::dvec2 point) {
        return Transform::rotate({}, degrees)(point) * glm::dvec2(1, -1);
    };
    const double rotation = field::number(fields, rotationKey).value_or(0);
    double newRotation = rotation;
    glm::dvec2 stretch(1);
    if (transform.linear != glm::dmat2(1)) {
        const glm::dvec2 flatXAxis = transform.normal(directionOfAngle(-rotation));
        stretch.x = glm::length(flatXAxis);
        // A mirrored flat needs one negative scale. Negate the axis that needs the smaller change of rotation.
        if (transform.determinant() < 0 && glm::dot(flatXAxis, directionOfAngle(-rotation)) < 0)
            stretch.x = -stretch.x;
        stretch.y = 1 / (transform.determinant() * stretch.x);
        if (const double degrees = angleOfDirection(flatXAxis / stretch.x * glm::dvec2(1, -1));
            std::abs(std::remainder(degrees - rotation, 360)) > 1e-9)
            newRotation = degrees;
    }
    const glm::dvec2 panning = (panningIn(fields, keys) + toFlatSpace(rotation, centre)) / stretch -
                               toFlatSpace(newRotation, transform(centre));
    const glm::dvec2 scale = scaleIn(fields, keys) * stretch;
    setRealField(fields, keys.offsetX, panning.x, 0);
    setRealField(fields, keys.offsetY, panning.y, 0);
    setRealField(fields, rotationKey, newRotation, 0);
    if (stretch != glm::dvec2(1)) {
        setRealField(fields, keys.scaleX, scale.x, 1);
        setRealField(fields, keys.scaleY, scale.y, 1);
    }
}

void transformScrollSpeeds(Fields& fields, const Transform& transform) {
    static constexpr std::array<std::array<std::string_view, 2>, 5> pairs{{{"xscrollfloor", "yscrollfloor"},
                                                                           {"xscrollceiling", "yscrollceiling"},
                                                                           {"scroll_floor_x", "scroll_floor_y"},
                                                                           {"scroll_ceil_x", "scroll_ceil_y"},
                                                                           {"xthrust", "ythrust"}}};
    for (const auto& [x, y] : pairs) {
        const glm::dvec2 speed = transform.applyToDirection(
            glm::dvec2(field::number(fields, x).value_or(0), field::number(fields, y).value_or(0)));
        setRealField(fields, x, speed.x, 0);
        setRealField(fields, y, speed.y, 0);
    }
}

/// Maps each control sector of a 3D floor or deep water to the target sectors in which its planes and flats appear.
std::map<SectorId, std::vector<SectorId>> controlSectorsOf(const Map& map) {
    std::map<SectorId, std::vector<SectorId>> targetsByControl;
    std::optional<TagIndex<Sector>> tags;
    for (const LinedefId line : map.linedefs.ids()) {
        const auto effect = effectOf(map, map.linedefs[line]);
        const SectorOrVoid control =
            effect && (effect->kind == EffectKind::Floor3d || effect->kind == EffectKind::TransferHeights)
                ? sectorOn(map, {line})
                : std::nullopt;
        if (!control)
            continue;
        if (!tags)
            tags.emplace(map);
        for (const SectorId target : tags->find(effect->args[0]))
            targetsByControl[*control].push_back(target);
    }
    return targetsByControl;
}

void transformSectorSurfaces(Transaction& edit, const std::vector<SectorId>& moved, const Transform& transform) {
    const auto transformSector = [&](SectorId id, const std::vector<SectorId>& visibleIn) {
        Sector sector = edit.map().sectors[id];
        if (sector.fields.empty())
            return;
        const glm::dvec2 centre = boundsOf(edit.index(), {.sectors = visibleIn}).centre();
        for (const bool isCeiling : {false, true}) {
            transformPlane(sector, isCeiling, transform);
            transformFlatAlignment(sector.fields, isCeiling, transform, centre);
        }
        transformScrollSpeeds(sector.fields, transform);
        if (sector != edit.map().sectors[id])
            edit.set(id, std::move(sector));
    };
    const auto targetsByControl = controlSectorsOf(edit.map());
    for (const SectorId id : moved)
        if (!targetsByControl.contains(id))
            transformSector(id, {id});
    const auto isMoved = [&](SectorId id) { return std::ranges::binary_search(moved, id); };
    for (const auto& [control, targets] : targetsByControl) {
        // The tag may also be on a sector that has no lines, and therefore no position. Ignore such sectors.
        std::vector<SectorId> locatedSectors = targets;
        std::erase_if(locatedSectors, [&](SectorId id) { return !isMoved(id) && edit.index().sidesOf(id).empty(); });
        if (locatedSectors.empty())
            locatedSectors.push_back(control);
        if (std::ranges::all_of(locatedSectors, isMoved))
            transformSector(control, locatedSectors);
    }
}

} // namespace

void transformProperties(Transaction& edit, const Selection& moved, const Transform& transform, Game game) {
    if (edit.map().format == MapFormat::Udmf && !moved.sectors.empty())
        transformSectorSurfaces(edit, moved.sectors, transform);
    transformSpecials(edit, moved, transform, game);
    for (const ThingId id : moved.things)
        edit.set(id, transformedThing(edit.map(), edit.map().things[id], transform, game));
}

} // namespace wadwright
