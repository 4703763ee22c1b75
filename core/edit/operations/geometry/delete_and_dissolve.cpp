#include "core/edit/operations/geometry/delete_and_dissolve.h"

#include "core/edit/index/sector_outlines.h"
#include "core/edit/operations/geometry/join_sectors.h"
#include "core/edit/operations/surfaces/texture_offsets.h"
#include "core/edit/operations/transform/move_selection.h"
#include "core/edit/stitching/face_groups.h"
#include "core/edit/stitching/line_edits.h"
#include "core/edit/stitching/sector_assignment.h"

namespace wadwright {
namespace {

Result<> deleteSectors(Document& document, std::span<const SectorId> sectors, const EditDefaults& defaults) {
    Transaction edit(document, "Delete");
    SectorAssignment assignment(edit, defaults);
    for (const SectorId sector : sectors)
        assignment.replace(sector, std::nullopt);
    return assignment.finish().and_then([&] { return edit.commit(); });
}

/// Finds the faces that merge when the lines are deleted, and assigns each group to the sector of its outermost face.
void joinFacesAcross(SectorAssignment& assignment, std::span<const LinedefId> lines) {
    const MapIndex& index = assignment.edit().index();
    FaceFinder faces(index);
    FaceGroups groups(faces);
    SectorOutlines outlines(index);
    for (const LinedefId line : lines) {
        const SectorOrVoid front = sectorOn(index.map(), {line, false});
        const SectorOrVoid back = sectorOn(index.map(), {line, true});
        // If the sector is broken, the user is probably deleting its wall or inner line in order to fix it.
        const bool separatesTwoSectors = front && back && front != back;
        if (!faces.canTrace(line) || (!separatesTwoSectors && !outlines.isWellFormed(front ? front : back)))
            continue;
        groups.add({line, false}, front);
        groups.add({line, true}, back);
        groups.joinAcross(line);
    }
    for (const std::vector<FaceGroups::Face>& group : groups.groups()) {
        const SectorOrVoid mergedSector = std::ranges::max_element(group, {}, &FaceGroups::Face::area)->sector;
        for (const FaceGroups::Face& face : group)
            if (face.outline && face.sector != mergedSector)
                for (const LineSide side : faces.sidesOf(*face.outline, face.sector))
                    assignment.assign(side, mergedSector);
    }
}

Result<> deleteLines(Document& document, std::span<const LinedefId> lines, const EditDefaults& defaults) {
    Transaction edit(document, "Delete");
    const auto tryDeleting = [&](bool joinsFaces) {
        SectorAssignment assignment(edit, defaults);
        if (joinsFaces)
            joinFacesAcross(assignment, lines);
        for (const LinedefId line : lines)
            if (edit.map().linedefs.contains(line))
                assignment.removeLine(line);
        return assignment.finish().has_value();
    };
    // It must be possible to delete broken lines too, even if the sectors next to them are inconsistent.
    if (!tryDeleting(true)) {
        edit.restart();
        tryDeleting(false);
    }
    return edit.commit();
}

std::optional<VertexId> otherEnd(const Map& map, LinedefId line, VertexId vertex) {
    const Linedef& linedef = map.linedefs[line];
    const auto other = map.vertices.resolve(linedef.start == Ref(vertex) ? linedef.end : linedef.start);
    return other == vertex ? std::nullopt : other;
}

/// Collapses a line by moving `vertex` onto its other end. Lines that get longer keep their textures in place.
Result<> collapse(Document& document, VertexId vertex, VertexId onto, const EditDefaults& defaults) {
    Transaction edit(document, "Dissolve");
    const Map& map = edit.map();
    for (const LinedefId line : edit.index().linesAt(vertex)) {
        const LineSide leaving{line, map.linedefs[line].start != Ref(vertex)};
        if (const auto edge = edgeOf(map, leaving); edge && otherEnd(map, line, vertex) != onto)
            advanceTexture(edit, leaving, lengthOf(*edge) - glm::distance(map.vertices[onto].position, edge->to),
                           defaults);
    }
    return weldVertex(document, vertex, onto, defaults).and_then([&] { return edit.commit(); });
}

std::vector<VertexId> neighboursOf(const MapIndex& index, VertexId vertex) {
    std::vector<VertexId> neighbours;
    for (const LinedefId line : index.linesAt(vertex))
        if (const auto other = otherEnd(index.map(), line, vertex))
            neighbours.push_back(*other);
    return neighbours;
}

Result<> dissolve(Document& document, VertexId vertex, const EditDefaults& defaults) {
    const Map& map = document.map();
    const std::vector<VertexId> neighbours = neighboursOf(document.index(), vertex);
    if (neighbours.empty())
        return deleteSelection(document, {.vertices = {vertex}}, defaults);
    const auto distance = [&](VertexId to) {
        return glm::distance(map.vertices[vertex].position, map.vertices[to].position);
    };
    return collapse(document, vertex, std::ranges::min(neighbours, {}, distance), defaults);
}

Result<> dissolve(Document& document, LinedefId line, const EditDefaults& defaults) {
    const Map& map = document.map();
    const Linedef linedef = map.linedefs[line];
    const bool isWall = sectorOn(map, {line, false}).has_value() != sectorOn(map, {line, true}).has_value();
    if (isWall && edgeOf(map, {line}) && linedef.start != linedef.end)
        return collapse(document, *linedef.start.id(), *linedef.end.id(), defaults);
    return deleteLines(document, std::array{line}, defaults);
}

Result<> dissolve(Document& document, SectorId sector, const EditDefaults& defaults) {
    std::map<SectorId, double> borderLengths;
    for (const LineSide side : document.index().sidesOf(sector))
        if (const SectorOrVoid other = sectorOn(document.map(), side.opposite()); other && other != sector)
            borderLengths[*other] += edgeOf(document.map(), side).transform(lengthOf).value_or(0);
    if (borderLengths.empty())
        return deleteSectors(document, std::array{sector}, defaults);
    const auto longest = std::ranges::max_element(borderLengths, {}, [](const auto& entry) { return entry.second; });
    return mergeSectors(document, {longest->first, sector}, defaults);
}

template <class Element>
Result<> dissolveEach(Document& document, const std::vector<Id<Element>>& ids, const EditDefaults& defaults) {
    Result<> result;
    for (const Id<Element> id : ids)
        if (result && elementsOf<Element>(document.map()).contains(id))
            result = dissolve(document, id, defaults);
    return result;
}

} // namespace

Result<> deleteSelection(Document& document, const Selection& selection, const EditDefaults& defaults) {
    Transaction edit(document, "Delete");
    Selection toDelete = filterExisting(edit.map(), selection);
    sortUnique(toDelete.vertices);
    for (const ThingId thing : toDelete.things)
        edit.remove(thing);

    std::vector<VertexId> verticesToDissolve;
    for (const VertexId vertex : toDelete.vertices) {
        const std::vector<VertexId> neighbours = neighboursOf(edit.index(), vertex);
        const auto isKept = [&](VertexId other) { return !std::ranges::binary_search(toDelete.vertices, other); };
        if (neighbours.size() == 2 && std::ranges::any_of(neighbours, isKept))
            verticesToDissolve.push_back(vertex);
        else
            for (const LinedefId line : edit.index().linesAt(vertex))
                toDelete.linedefs.push_back(line);
    }
    return deleteSectors(document, toDelete.sectors, defaults)
        .and_then([&] { return deleteLines(document, filterExisting(edit.map(), toDelete).linedefs, defaults); })
        .and_then([&] { return dissolveEach(document, verticesToDissolve, defaults); })
        .and_then([&] {
            for (const VertexId vertex : toDelete.vertices)
                if (edit.index().linesAt(vertex).empty())
                    edit.remove(vertex);
            return edit.commit();
        });
}

Result<> dissolveSelection(Document& document, const Selection& selection, const EditDefaults& defaults) {
    Transaction edit(document, "Dissolve");
    for (const ThingId thing : selection.things)
        edit.remove(thing);
    return dissolveEach(document, selection.sectors, defaults)
        .and_then([&] { return dissolveEach(document, selection.linedefs, defaults); })
        .and_then([&] { return dissolveEach(document, selection.vertices, defaults); })
        .and_then([&] { return edit.commit(); });
}

} // namespace wadwright
