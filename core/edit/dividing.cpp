#include "core/edit/dividing.h"

#include "core/edit/face_groups.h"

namespace wadwright {
namespace {

using Face = FaceGroups::Face;

/// The sector that shares most of the border, or else one that touches a corner. Shut doors come last.
Space neighbourOf(const MapIndex& index, std::span<const LineSide> sides) {
    const Map& map = index.map();
    std::map<SectorId, double> shared;
    for (const LineSide side : sides) {
        if (const Space behind = sectorOn(map, side.opposite()))
            shared[*behind] += lengthOf(*edgeOf(map, side));
        const Linedef& linedef = map.linedefs[side.line];
        for (const LinedefId line : index.linesAt(*(side.isBack ? linedef.end : linedef.start).id()))
            if (const Space touching = sectorOn(map, {line}))
                shared.try_emplace(*touching);
    }
    const auto best = std::ranges::max_element(shared, {}, [&](const auto& entry) {
        return std::pair(map.sectors[entry.first].ceilingHeight > map.sectors[entry.first].floorHeight, entry.second);
    });
    return best == shared.end() ? std::nullopt : Space(best->first);
}

/// A face with only drawn lines around it has no side that knows where it lies. The face across them does.
void spreadSpaces(Remodelling& remodelling, const Stitcher& stitcher, FaceGroups& groups, std::vector<LineSide> sides) {
    const auto isDrawn = [&](LineSide side) { return stitcher.shiftOf(side.line) != Shift::Still; };
    while (!sides.empty()) {
        const LineSide side = sides.back();
        sides.pop_back();
        const Space space = remodelling.spaceOn(side);
        Face& across = groups.faceOf(side.opposite());
        if (!space || across.space || !across.outline || !std::ranges::all_of(across.outline->sides, isDrawn))
            continue;
        across.space = space;
        for (const LineSide inner : across.sides) {
            remodelling.assign(inner, space);
            sides.push_back(inner);
        }
    }
}

SectorId makeSector(Remodelling& remodelling, Faces& faces, const Face& face) {
    std::vector<LineSide> sides = faces.sidesOf(*face.outline, face.space);
    sides.insert(sides.end(), face.outline->sides.begin(), face.outline->sides.end());
    sides.insert(sides.end(), face.sides.begin(), face.sides.end());
    sortUnique(sides);
    std::erase_if(sides, [&](LineSide side) { return remodelling.spaceOn(side) != face.space; });

    const SectorId sector = face.space ? remodelling.addPartOf(*face.space)
                                       : remodelling.addRoomBeside(neighbourOf(remodelling.edit().index(), sides));
    for (const LineSide side : sides)
        remodelling.assign(side, sector);
    return sector;
}

} // namespace

std::vector<SectorId> divideFaces(Remodelling& remodelling, const Stitcher& stitcher, Faces& faces,
                                  std::span<const Edge> shape) {
    FaceGroups groups(faces);
    std::vector<LineSide> drawn;
    for (const auto& [line, state] : stitcher.lines()) {
        if (!faces.canTrace(line))
            continue;
        for (const LineSide side : {LineSide{line, false}, LineSide{line, true}}) {
            groups.add(side, remodelling.spaceOn(side));
            if (state.shift != Shift::Still)
                drawn.push_back(side);
        }
    }
    spreadSpaces(remodelling, stitcher, groups, drawn);
    for (const LineSide side : drawn)
        if (remodelling.spaceOn(side) == remodelling.spaceOn(side.opposite()))
            groups.joinAcross(side.line);

    const auto isInside = [&](const Face& face) {
        return face.outline && windingOf(shape, faces.pointIn(*face.outline)) != 0;
    };
    std::vector<SectorId> made;
    for (const std::vector<Face>& group : groups.groups()) {
        const Face& rest = *std::ranges::max_element(
            group, {}, [&](const Face& face) { return std::pair(!isInside(face), face.area()); });
        for (const Face& face : group) {
            const bool wanted = face.space || shape.empty() ? &face != &rest : isInside(face);
            const auto agrees = [&](LineSide side) { return remodelling.spaceOn(side) == face.space; };
            if (wanted && face.outline && std::ranges::all_of(face.outline->sides, agrees))
                made.push_back(makeSector(remodelling, faces, face));
        }
    }
    return made;
}

} // namespace wadwright
