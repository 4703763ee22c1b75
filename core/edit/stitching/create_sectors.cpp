#include "core/edit/stitching/create_sectors.h"

#include "core/edit/stitching/face_groups.h"

namespace wadwright {
namespace {

using Face = FaceGroups::Face;

/// Returns the sector that shares the longest border with the sides, or failing that, one that touches a corner. Closed
/// doors are chosen last.
SectorOrVoid neighbourOf(const MapIndex& index, std::span<const LineSide> sides) {
    const Map& map = index.map();
    std::map<SectorId, double> borderLengths;
    for (const LineSide side : sides) {
        if (const SectorOrVoid behind = sectorOn(map, side.opposite()))
            borderLengths[*behind] += lengthOf(*edgeOf(map, side));
        const Linedef& linedef = map.linedefs[side.line];
        for (const LinedefId line : index.linesAt(*(side.isBack ? linedef.end : linedef.start).id()))
            if (const SectorOrVoid touching = sectorOn(map, {line}))
                borderLengths.try_emplace(*touching);
    }
    const auto best = std::ranges::max_element(borderLengths, {}, [&](const auto& entry) {
        return std::pair(map.sectors[entry.first].ceilingHeight > map.sectors[entry.first].floorHeight, entry.second);
    });
    return best == borderLengths.end() ? std::nullopt : SectorOrVoid(best->first);
}

/// A face that is bounded only by newly drawn lines has no sidedef that names its sector, so it takes the sector of the
/// face on the other side of those lines.
void propagateSectors(SectorAssignment& assignment, const Stitcher& stitcher, FaceGroups& groups,
                      std::vector<LineSide> sides) {
    const auto isDrawn = [&](LineSide side) { return stitcher.motionOf(side.line) != LineMotion::Unmoved; };
    while (!sides.empty()) {
        const LineSide side = sides.back();
        sides.pop_back();
        const SectorOrVoid sector = assignment.assignedSector(side);
        Face& across = groups.faceOf(side.opposite());
        if (!sector || across.sector || !across.outline || !std::ranges::all_of(across.outline->sides, isDrawn))
            continue;
        across.sector = sector;
        for (const LineSide inner : across.sides) {
            assignment.assign(inner, sector);
            sides.push_back(inner);
        }
    }
}

SectorId makeSector(SectorAssignment& assignment, FaceFinder& faces, const Face& face) {
    std::vector<LineSide> sides = faces.sidesOf(*face.outline, face.sector);
    sides.insert(sides.end(), face.outline->sides.begin(), face.outline->sides.end());
    sides.insert(sides.end(), face.sides.begin(), face.sides.end());
    sortUnique(sides);
    std::erase_if(sides, [&](LineSide side) { return assignment.assignedSector(side) != face.sector; });

    const SectorId sector = face.sector ? assignment.addCopyOf(*face.sector)
                                        : assignment.addSectorNextTo(neighbourOf(assignment.edit().index(), sides));
    for (const LineSide side : sides)
        assignment.assign(side, sector);
    return sector;
}

} // namespace

std::vector<SectorId> createSectorsFromFaces(SectorAssignment& assignment, const Stitcher& stitcher, FaceFinder& faces,
                                             std::span<const Edge> shape) {
    FaceGroups groups(faces);
    std::vector<LineSide> drawnSides;
    for (const auto& [line, state] : stitcher.lines()) {
        if (!faces.canTrace(line))
            continue;
        for (const LineSide side : {LineSide{line, false}, LineSide{line, true}}) {
            groups.add(side, assignment.assignedSector(side));
            if (state.motion != LineMotion::Unmoved)
                drawnSides.push_back(side);
        }
    }
    propagateSectors(assignment, stitcher, groups, drawnSides);
    for (const LineSide side : drawnSides)
        if (assignment.assignedSector(side) == assignment.assignedSector(side.opposite()))
            groups.joinAcross(side.line);

    const auto isInside = [&](const Face& face) {
        return face.outline && windingOf(shape, faces.pointIn(*face.outline)) != 0;
    };
    std::vector<SectorId> created;
    for (const std::vector<Face>& group : groups.groups()) {
        // A group is one old area that the drawing has split. Its largest face, preferably one outside the drawn shape,
        // keeps the old sector.
        const Face& keepsOldSector = *std::ranges::max_element(
            group, {}, [&](const Face& face) { return std::pair(!isInside(face), face.area()); });
        for (const Face& face : group) {
            const bool needsNewSector = face.sector || shape.empty() ? &face != &keepsOldSector : isInside(face);
            const auto facesSameSector = [&](LineSide side) { return assignment.assignedSector(side) == face.sector; };
            if (needsNewSector && face.outline && std::ranges::all_of(face.outline->sides, facesSameSector))
                created.push_back(makeSector(assignment, faces, face));
        }
    }
    return created;
}

} // namespace wadwright
