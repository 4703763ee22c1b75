#include "core/edit/deleting.h"

#include "core/edit/face_groups.h"
#include "core/edit/joining.h"
#include "core/edit/line_edits.h"
#include "core/edit/moving.h"
#include "core/edit/remodelling.h"
#include "core/edit/sector_outlines.h"
#include "core/edit/texture_offsets.h"

namespace wadwright {
namespace {

Result<> deleteSectors(Document& document, std::span<const SectorId> sectors, const EditDefaults& defaults) {
    Transaction edit(document, "Delete");
    Remodelling remodelling(edit, defaults);
    for (const SectorId sector : sectors)
        remodelling.replace(sector, std::nullopt);
    return remodelling.finish().and_then([&] { return edit.commit(); });
}

/// Gives all faces that become one to the space of the outermost.
void joinFacesAcross(Remodelling& remodelling, std::span<const LinedefId> lines) {
    const MapIndex& index = remodelling.edit().index();
    Faces faces(index);
    FaceGroups groups(faces);
    SectorOutlines outlines(index);
    for (const LinedefId line : lines) {
        const Space front = sectorOn(index.map(), {line, false});
        const Space back = sectorOn(index.map(), {line, true});
        // A wall or an inner line of a faulty sector is most likely deleted to mend it.
        const bool partsTwoSectors = front && back && front != back;
        if (!faces.canTrace(line) || (!partsTwoSectors && !outlines.isRegular(front ? front : back)))
            continue;
        groups.add({line, false}, front);
        groups.add({line, true}, back);
        groups.joinAcross(line);
    }
    for (const std::vector<FaceGroups::Face>& group : groups.groups()) {
        const Space winner = std::ranges::max_element(group, {}, &FaceGroups::Face::area)->space;
        for (const FaceGroups::Face& face : group)
            if (face.outline && face.space != winner)
                for (const LineSide side : faces.sidesOf(*face.outline, face.space))
                    remodelling.assign(side, winner);
    }
}

Result<> deleteLines(Document& document, std::span<const LinedefId> lines, const EditDefaults& defaults) {
    Transaction edit(document, "Delete");
    const auto tryDeleting = [&](bool joins) {
        Remodelling remodelling(edit, defaults);
        if (joins)
            joinFacesAcross(remodelling, lines);
        for (const LinedefId line : lines)
            if (edit.map().linedefs.contains(line))
                remodelling.removeLine(line);
        return remodelling.finish().has_value();
    };
    // Faulty lines must be deletable too, even where the areas beside them make no sense.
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

/// Shrinks a line to its other end. The lines that grow by that keep their textures in place.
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
    std::map<SectorId, double> borders;
    for (const LineSide side : document.index().sidesOf(sector))
        if (const Space other = sectorOn(document.map(), side.opposite()); other && other != sector)
            borders[*other] += edgeOf(document.map(), side).transform(lengthOf).value_or(0);
    if (borders.empty())
        return deleteSectors(document, std::array{sector}, defaults);
    const auto longest = std::ranges::max_element(borders, {}, [](const auto& entry) { return entry.second; });
    return mergeSectors(document, {longest->first, sector}, defaults);
}

template <class Element>
Result<> dissolveEach(Document& document, const std::vector<Id<Element>>& ids, const EditDefaults& defaults) {
    Result<> done;
    for (const Id<Element> id : ids)
        if (done && partOf<Element>(document.map()).contains(id))
            done = dissolve(document, id, defaults);
    return done;
}

} // namespace

Result<> deleteSelection(Document& document, const Selection& selection, const EditDefaults& defaults) {
    Transaction edit(document, "Delete");
    Selection doomed = stillIn(edit.map(), selection);
    sortUnique(doomed.vertices);
    for (const ThingId thing : doomed.things)
        edit.remove(thing);

    std::vector<VertexId> corners;
    for (const VertexId vertex : doomed.vertices) {
        const std::vector<VertexId> neighbours = neighboursOf(edit.index(), vertex);
        const auto stays = [&](VertexId other) { return !std::ranges::binary_search(doomed.vertices, other); };
        if (neighbours.size() == 2 && std::ranges::any_of(neighbours, stays))
            corners.push_back(vertex);
        else
            for (const LinedefId line : edit.index().linesAt(vertex))
                doomed.linedefs.push_back(line);
    }
    return deleteSectors(document, doomed.sectors, defaults)
        .and_then([&] { return deleteLines(document, stillIn(edit.map(), doomed).linedefs, defaults); })
        .and_then([&] { return dissolveEach(document, corners, defaults); })
        .and_then([&] {
            for (const VertexId vertex : doomed.vertices)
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
