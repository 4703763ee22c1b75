#include "core/edit/moving.h"

#include "core/edit/carrying.h"
#include "core/edit/destinations.h"
#include "core/edit/format_limits.h"
#include "core/edit/line_edits.h"
#include "core/edit/settling.h"
#include "core/edit/vertex_slopes.h"

namespace wadwright {
namespace {

struct Move : Destinations {
    std::map<LinedefId, Shift> lines;
    Transform transform;
    Selection whole; ///< The lines, sectors and things that move with all of their points, in ascending order.

    [[nodiscard]] bool takes(Ref<Vertex> end) const { return end.id() && vertices.contains(*end.id()); }
    [[nodiscard]] bool takesBothEnds(const Linedef& line) const { return takes(line.start) && takes(line.end); }
};

std::vector<SectorId> sectorsAt(const MapIndex& index, VertexId vertex) {
    std::vector<SectorId> sectors;
    for (const LinedefId line : index.linesAt(vertex))
        for (const bool isBack : {false, true})
            if (const Space sector = sectorOn(index.map(), {line, isBack}))
                sectors.push_back(*sector);
    return sectors;
}

/// With the doubles of its vertices, where a sector's outline goes through both and would tear.
std::vector<VertexId> withDoubles(const MapIndex& index, std::vector<VertexId> vertices) {
    for (const VertexId vertex : std::vector(vertices)) {
        for (const VertexId other : index.verticesIn(boxAround(index.map().vertices[vertex].position))) {
            if (other == vertex)
                continue;
            const std::vector<SectorId> own = sectorsAt(index, vertex);
            if (std::ranges::find_first_of(own, sectorsAt(index, other)) != own.end())
                vertices.push_back(other);
        }
    }
    return vertices;
}

void findLines(const MapIndex& index, Move& move) {
    std::vector<LinedefId> bent;
    for (const auto& [vertex, place] : move.vertices) {
        for (const LinedefId line : index.linesAt(vertex)) {
            move.lines[line] = Shift::Carried;
            if (!move.takesBothEnds(index.map().linedefs[line]))
                bent.push_back(line);
        }
    }
    while (!bent.empty()) {
        const LinedefId line = bent.back();
        bent.pop_back();
        if (std::exchange(move.lines[line], Shift::Bent) == Shift::Bent)
            continue;
        for (const Ref<Vertex> end : {index.map().linedefs[line].start, index.map().linedefs[line].end})
            if (move.takes(end))
                for (const LinedefId joined : index.linesAt(*end.id()))
                    bent.push_back(joined);
    }
}

Result<Move> planMove(const MapIndex& index, const Selection& selection, const Transform& transform) {
    const Map& map = index.map();
    if (transform.linear == glm::dmat2(1) && roundedFor(map.format, transform.shift) == glm::dvec2(0))
        return Move{};
    return destinationsOf(map.format, map, withDoubles(index, verticesOf(index, selection)),
                          stillIn(map, {.things = selection.things}).things, transform)
        .transform([&](Destinations destinations) {
            Move move{std::move(destinations), {}, transform};
            findLines(index, move);
            for (const auto& [line, shift] : move.lines)
                if (move.takesBothEnds(map.linedefs[line]))
                    move.whole.linedefs.push_back(line);
            move.whole.sectors = index.sectorsWithin(move.whole.linedefs);
            move.whole.things = move.things | std::views::keys | std::ranges::to<std::vector>();
            return move;
        });
}

void place(Transaction& edit, const Move& move, Game game) {
    carryAlong(edit, move.whole, move.transform, game);
    for (const auto& [id, position] : move.vertices)
        edit.change(id, [&](Vertex& vertex) { vertex.position = position; });
    for (const auto& [id, position] : move.things)
        edit.change(id, [&](Thing& thing) { thing.position = position; });
    // Lines that hang on to something unmoved are turned later, by the sectors that they come to face.
    for (const auto& [line, shift] : move.lines)
        if (move.transform.areaFactor() < 0 && shift == Shift::Carried)
            reverseLine(edit, line);
}

Result<> placeAndStitch(Transaction& edit, const Move& move, const EditDefaults& defaults) {
    const Map& map = edit.map();
    Remodelling remodelling(edit, defaults);
    Stitcher stitcher(remodelling);
    Sweep sweep;
    for (const auto& [line, shift] : move.lines) {
        sweep.leave(map, line);
        for (const bool isBack : {false, true})
            stitcher.outlines().isRegular(sectorOn(map, {line, isBack}));
    }
    place(edit, move, defaults.game);
    const auto movesWhole = [&](Space space) {
        return !space || std::ranges::binary_search(move.whole.sectors, *space);
    };
    for (const auto& [vertex, position] : move.vertices)
        stitcher.takeVertex(vertex, move.rigid);
    for (const auto& [line, shift] : move.lines) {
        sweep.arrive(map, line);
        if (move.rigid && shift == Shift::Carried && movesWhole(sectorOn(map, {line})) &&
            movesWhole(sectorOn(map, {line, true})))
            sweep.keep(line);
        stitcher.takeLine(line, move.rigid ? shift : Shift::Bent, move.rigid && move.takesBothEnds(map.linedefs[line]));
    }
    return stitchAndSettle(remodelling, stitcher, sweep).and_then([&] { return remodelling.finish(); }).and_then([&] {
        return edit.commit();
    });
}

} // namespace

Result<> transformSelection(Document& document, const Selection& selection, const Transform& transform,
                            const EditDefaults& defaults) {
    Transaction edit(document, transform.name());
    return planMove(edit.index(), selection, transform).and_then([&](const Move& move) {
        return placeAndStitch(edit, move, defaults);
    });
}

Selection withThingsInside(const MapIndex& index, Selection selection) {
    const std::set sectors(selection.sectors.begin(), selection.sectors.end());
    if (const Box2 bounds = boundsOf(index, {.sectors = selection.sectors}); !bounds.empty())
        for (const ThingId thing : index.thingsIn(bounds))
            if (const Space sector = index.sectorAt(index.map().things[thing].position);
                sector && sectors.contains(*sector))
                selection.things.push_back(thing);
    if (hasHexenSpecials(index.map()))
        for (const VertexId vertex : verticesOf(index, selection))
            for (const bool isCeiling : {false, true})
                std::ranges::copy(heightThingsOn(index, vertex, isCeiling), std::back_inserter(selection.things));
    return stillIn(index.map(), std::move(selection));
}

Result<> weldVertex(Document& document, VertexId vertex, VertexId onto, const EditDefaults& defaults) {
    const Map& map = document.map();
    if (!map.vertices.contains(vertex) || !map.vertices.contains(onto) || vertex == onto)
        return fail("welding needs two different vertices");
    Transaction edit(document, "Weld vertices");
    Move move;
    for (const VertexId moved : withDoubles(edit.index(), {vertex}))
        if (moved != onto)
            move.vertices[moved] = map.vertices[onto].position;
    findLines(edit.index(), move);
    return placeAndStitch(edit, move, defaults);
}

Drag::Drag(Document& document, Selection selection, EditDefaults defaults)
    : m_document(document), m_selection(std::move(selection)), m_defaults(std::move(defaults)),
      m_edit(document, "Move") {}

Result<> Drag::preview(const Transform& transform) {
    m_edit.restart();
    const Result<Move> move = planMove(m_edit.index(), m_selection, transform);
    if (move)
        m_transform = transform;
    place(m_edit, move ? *move : *planMove(m_edit.index(), m_selection, m_transform), m_defaults.game);
    m_edit.publish();
    return move.transform([](const Move&) {});
}

Result<> Drag::finish() {
    m_edit.restart();
    const Result<> moved = transformSelection(m_document, m_selection, m_transform, m_defaults);
    return m_edit.commit().and_then([&] { return moved; });
}

} // namespace wadwright
