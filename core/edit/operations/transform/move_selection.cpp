#include "core/edit/operations/transform/move_selection.h"

#include "core/edit/document/format_limits.h"
#include "core/edit/operations/transform/transform_positions.h"
#include "core/edit/operations/transform/transform_properties.h"
#include "core/edit/stitching/assign_faces.h"
#include "core/edit/stitching/line_edits.h"
#include "core/edit/stitching/vertex_slopes.h"

namespace wadwright {
namespace {

/// A planned move: the new positions, and how each line is affected.
struct Move : TransformedPositions {
    std::map<LinedefId, LineMotion> lines;
    Transform transform;
    Selection fullyMoved; ///< The lines, sectors and things whose points all move, each sorted by id.

    [[nodiscard]] bool moves(Ref<Vertex> end) const { return end.id() && vertices.contains(*end.id()); }
    [[nodiscard]] bool movesBothEnds(const Linedef& line) const { return moves(line.start) && moves(line.end); }
};

std::vector<SectorId> sectorsAt(const MapIndex& index, VertexId vertex) {
    std::vector<SectorId> sectors;
    for (const LinedefId line : index.linesAt(vertex))
        for (const bool isBack : {false, true})
            if (const SectorOrVoid sector = sectorOn(index.map(), {line, isBack}))
                sectors.push_back(*sector);
    return sectors;
}

/// Adds the duplicate vertices that have the same position as one of `vertices` and are on the same sector. Moving only
/// one of the two would tear that sector's outline open.
std::vector<VertexId> withDuplicateVertices(const MapIndex& index, std::vector<VertexId> vertices) {
    for (const VertexId vertex : std::vector(vertices)) {
        for (const VertexId other : index.verticesIn(boxAround(index.map().vertices[vertex].position))) {
            if (other == vertex)
                continue;
            const std::vector<SectorId> vertexSectors = sectorsAt(index, vertex);
            if (std::ranges::find_first_of(vertexSectors, sectorsAt(index, other)) != vertexSectors.end())
                vertices.push_back(other);
        }
    }
    return vertices;
}

/// Fills `move.lines`. A line with only one moving end is deformed, and so is every line connected to it through moving
/// vertices.
void classifyLines(const MapIndex& index, Move& move) {
    std::vector<LinedefId> deformed;
    for (const auto& [vertex, position] : move.vertices) {
        for (const LinedefId line : index.linesAt(vertex)) {
            move.lines[line] = LineMotion::NewOrMoved;
            if (!move.movesBothEnds(index.map().linedefs[line]))
                deformed.push_back(line);
        }
    }
    while (!deformed.empty()) {
        const LinedefId line = deformed.back();
        deformed.pop_back();
        if (std::exchange(move.lines[line], LineMotion::Deformed) == LineMotion::Deformed)
            continue;
        for (const Ref<Vertex> end : {index.map().linedefs[line].start, index.map().linedefs[line].end})
            if (move.moves(end))
                for (const LinedefId connectedLine : index.linesAt(*end.id()))
                    deformed.push_back(connectedLine);
    }
}

Result<Move> planMove(const MapIndex& index, const Selection& selection, const Transform& transform) {
    const Map& map = index.map();
    if (transform.linear == glm::dmat2(1) && roundedFor(map.format, transform.shift) == glm::dvec2(0))
        return Move{};
    return transformPositions(map.format, map, withDuplicateVertices(index, verticesOf(index, selection)),
                              filterExisting(map, {.things = selection.things}).things, transform)
        .transform([&](TransformedPositions positions) {
            Move move{std::move(positions), {}, transform};
            classifyLines(index, move);
            for (const auto& [line, motion] : move.lines)
                if (move.movesBothEnds(map.linedefs[line]))
                    move.fullyMoved.linedefs.push_back(line);
            move.fullyMoved.sectors = index.sectorsWithin(move.fullyMoved.linedefs);
            move.fullyMoved.things = move.things | std::views::keys | std::ranges::to<std::vector>();
            return move;
        });
}

void applyMove(Transaction& edit, const Move& move, Game game) {
    transformProperties(edit, move.fullyMoved, move.transform, game);
    for (const auto& [id, position] : move.vertices)
        edit.change(id, [&](Vertex& vertex) { vertex.position = position; });
    for (const auto& [id, position] : move.things)
        edit.change(id, [&](Thing& thing) { thing.position = position; });
    // Lines connected to unmoved geometry are reversed later, according to the sectors that they end up facing.
    for (const auto& [line, motion] : move.lines)
        if (move.transform.determinant() < 0 && motion == LineMotion::NewOrMoved)
            reverseLine(edit, line);
}

Result<> applyMoveAndStitch(Transaction& edit, const Move& move, const EditDefaults& defaults) {
    const Map& map = edit.map();
    SectorAssignment assignment(edit, defaults);
    Stitcher stitcher(assignment);
    OutlineChanges outlineChanges;
    for (const auto& [line, motion] : move.lines) {
        // Record the line's position, and cache whether its sectors are well formed, before anything moves.
        outlineChanges.recordOldPosition(map, line);
        for (const bool isBack : {false, true})
            stitcher.outlines().isWellFormed(sectorOn(map, {line, isBack}));
    }
    applyMove(edit, move, defaults.game);
    const auto isFullyMoved = [&](SectorOrVoid sector) {
        return !sector || std::ranges::binary_search(move.fullyMoved.sectors, *sector);
    };
    for (const auto& [vertex, position] : move.vertices)
        stitcher.markVertexForStitching(vertex, move.rigid);
    for (const auto& [line, motion] : move.lines) {
        outlineChanges.recordNewPosition(map, line);
        if (move.rigid && motion == LineMotion::NewOrMoved && isFullyMoved(sectorOn(map, {line})) &&
            isFullyMoved(sectorOn(map, {line, true})))
            outlineChanges.markRigid(line);
        stitcher.markLineForStitching(line, move.rigid ? motion : LineMotion::Deformed,
                                      move.rigid && move.movesBothEnds(map.linedefs[line]));
    }
    return stitchAndAssignSectors(assignment, stitcher, outlineChanges)
        .and_then([&] { return assignment.finish(); })
        .and_then([&] { return edit.commit(); });
}

} // namespace

Result<> transformSelection(Document& document, const Selection& selection, const Transform& transform,
                            const EditDefaults& defaults) {
    Transaction edit(document, transform.name());
    return planMove(edit.index(), selection, transform).and_then([&](const Move& move) {
        return applyMoveAndStitch(edit, move, defaults);
    });
}

Selection withThingsInside(const MapIndex& index, Selection selection) {
    const std::set sectors(selection.sectors.begin(), selection.sectors.end());
    if (const Box2 bounds = boundsOf(index, {.sectors = selection.sectors}); !bounds.empty())
        for (const ThingId thing : index.thingsIn(bounds))
            if (const SectorOrVoid sector = index.sectorAt(index.map().things[thing].position);
                sector && sectors.contains(*sector))
                selection.things.push_back(thing);
    if (hasHexenSpecials(index.map()))
        for (const VertexId vertex : verticesOf(index, selection))
            for (const bool isCeiling : {false, true})
                std::ranges::copy(heightThingsOn(index, vertex, isCeiling), std::back_inserter(selection.things));
    return filterExisting(index.map(), std::move(selection));
}

Result<> weldVertex(Document& document, VertexId vertex, VertexId onto, const EditDefaults& defaults) {
    const Map& map = document.map();
    if (!map.vertices.contains(vertex) || !map.vertices.contains(onto) || vertex == onto)
        return fail("welding needs two different vertices");
    Transaction edit(document, "Weld vertices");
    Move move;
    for (const VertexId moved : withDuplicateVertices(edit.index(), {vertex}))
        if (moved != onto)
            move.vertices[moved] = map.vertices[onto].position;
    classifyLines(edit.index(), move);
    return applyMoveAndStitch(edit, move, defaults);
}

Drag::Drag(Document& document, Selection selection, EditDefaults defaults)
    : m_document(document), m_selection(std::move(selection)), m_defaults(std::move(defaults)),
      m_edit(document, "Move") {}

Result<> Drag::preview(const Transform& transform) {
    m_edit.restart();
    const Result<Move> move = planMove(m_edit.index(), m_selection, transform);
    if (move)
        m_transform = transform;
    applyMove(m_edit, move ? *move : *planMove(m_edit.index(), m_selection, m_transform), m_defaults.game);
    m_edit.publish();
    return move.transform([](const Move&) {});
}

Result<> Drag::finish() {
    m_edit.restart();
    const Result<> moved = transformSelection(m_document, m_selection, m_transform, m_defaults);
    return m_edit.commit().and_then([&] { return moved; });
}

} // namespace wadwright
