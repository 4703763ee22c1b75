#include "core/edit/stitching/assign_faces.h"

#include "core/edit/document/format_limits.h"

namespace wadwright {
namespace {

class FaceAssigner {
public:
    FaceAssigner(SectorAssignment& assignment, Stitcher& stitcher, FaceFinder& faces, Box2 changedArea,
                 std::span<const LinedefId> seedLines)
        : m_map(assignment.edit().map()), m_assignment(assignment), m_stitcher(stitcher),
          m_outlines(stitcher.outlines()), m_faces(faces), m_changedArea(changedArea), m_seedLines(seedLines) {}

    /// `outline` is null for the unbounded outer face. `loops` are the face's boundaries: its outline and islands.
    void assignFace(const Loop* outline, std::span<const Loop* const> loops) {
        const SectorOrVoid chosenSector = outline ? chooseSector(*outline, loops) : std::nullopt;
        for (const Loop* loop : loops) {
            SectorOrVoid enclosing = chosenSector || loop == outline ? std::nullopt : malformedSectorWestOf(*loop);
            // Go around the loop twice, so that the first sides also see the state left by the sides that precede them.
            for (const bool isSecondPass : {false, true}) {
                for (const LineSide side : loop->sides) {
                    if (!chosenSector && isUnmovedSectorLine(side))
                        enclosing = malformedSectorOn(side);
                    if (isSecondPass && mayChange(side, outline))
                        assignSide(side, chosenSector ? chosenSector : enclosing);
                }
            }
        }
    }

private:
    /// The total length of a face's sides that have one sector as a candidate. `moved` counts only the moved sides of
    /// the face's outline.
    struct Votes {
        double moved = 0;
        double all = 0;
    };

    [[nodiscard]] bool isUnmovedSectorLine(LineSide side) const {
        return m_stitcher.motionOf(side.line) == LineMotion::Unmoved &&
               (sectorOn(m_map, side) || sectorOn(m_map, side.opposite()));
    }

    SectorOrVoid malformedSectorOn(LineSide side) {
        const SectorOrVoid sector = sectorOn(m_map, side);
        return m_outlines.isWellFormed(sector) ? std::nullopt : sector;
    }

    /// Winding numbers are meaningless for a malformed sector, so an island inside one takes its sector from the
    /// nearest side to the west.
    SectorOrVoid malformedSectorWestOf(const Loop& island) {
        const auto west = m_faces.sideWestOf(island);
        return west ? malformedSectorOn(*west) : std::nullopt;
    }

    /// Among the sectors that cover the face, prefers the one with the greatest length of moved sides.
    SectorOrVoid chooseSector(const Loop& outline, std::span<const Loop* const> loops) {
        std::map<SectorOrVoid, Votes> votes;
        std::map<SectorOrVoid, int> windings;
        bool deformed = false;
        for (const Loop* loop : loops) {
            for (const LineSide side : loop->sides) {
                const double length = lengthOf(*edgeOf(m_map, side));
                for (const Stitcher::SideCandidate& candidate : m_stitcher.candidatesFor(side)) {
                    votes[candidate.sector].all += length;
                    votes[candidate.sector].moved +=
                        candidate.motion == LineMotion::Unmoved || loop != &outline ? 0 : length;
                    deformed = deformed || (candidate.motion == LineMotion::Deformed && loop == &outline);
                    windings[candidate.sector] = 0;
                }
                for (const Stitcher::SideCandidate& candidate : m_stitcher.candidatesFor(side.opposite()))
                    windings[candidate.sector] = 0;
            }
        }
        if (votes.size() == 1 && !deformed)
            return m_outlines.isWellFormed(votes.begin()->first) ? votes.begin()->first : std::nullopt;

        const glm::dvec2 point = m_faces.pointIn(outline);
        int voidWinding = 1;
        for (auto& [sector, winding] : windings) {
            // Most neighbours have a winding number of 0, and so do not need the slower `isWellFormed` test.
            winding = sector ? windingOf(m_outlines.edges(*sector), point) : 0;
            if (winding != 0 && !m_outlines.isWellFormed(sector))
                winding = 0;
            voidWinding -= winding;
        }
        windings[std::nullopt] = voidWinding;

        // Where a sector has turned inside out, its winding number is -1 and that of its surroundings is 2.
        if (deformed && std::ranges::any_of(windings, [](const auto& entry) { return entry.second > 1; }))
            for (const auto& [sector, winding] : windings)
                if (sector && winding < 0)
                    return sector;
        const auto rank = [&](const auto& entry) {
            return std::tuple(windings[entry.first] > 0, entry.second.moved, entry.first.has_value(), entry.second.all);
        };
        const SectorOrVoid best = std::ranges::max_element(votes, {}, rank)->first;
        return windings[best] > 0 ? best : std::nullopt;
    }

    /// Returns false for sides that are unrelated to the edit, so that existing map errors are left unchanged.
    bool mayChange(LineSide side, const Loop* outline) {
        const Edge edge = *edgeOf(m_map, side);
        const Box2 box = boxAround(edge);
        const bool isInChangedArea = glm::all(glm::lessThanEqual(box.low, m_changedArea.high)) &&
                                     glm::all(glm::lessThanEqual(m_changedArea.low, box.high));
        if (!isInChangedArea && !std::ranges::binary_search(m_seedLines, side.line))
            return false;
        const Linedef& line = m_map.linedefs[side.line];
        const auto sidedef = sidedefOn(m_map, side);
        if (sidedef ? m_map.sidedefs[*sidedef].sector.isDangling()
                    : (side.isBack ? line.back : line.front).isDangling())
            return false;
        // Lines that cross each other far away can make a room appear to be open to the unbounded outer face.
        const SectorOrVoid sector = sectorOn(m_map, side);
        return outline || !sector || windingOf(m_outlines.edges(*sector), pointBeside(edge)) <= 0;
    }

    void assignSide(LineSide side, SectorOrVoid sector) {
        const std::vector<Stitcher::SideCandidate> candidates = m_stitcher.candidatesFor(side);
        if (candidates.front().sector != sector && !m_outlines.isWellFormed(candidates.front().sector))
            return;
        for (const Stitcher::SideCandidate& candidate : candidates)
            if (!sector && !m_outlines.isWellFormed(candidate.sector))
                sector = candidate.sector;
        if (candidates.front().sector == sector)
            return;
        const auto matching = std::ranges::find(candidates, sector, &Stitcher::SideCandidate::sector);
        m_assignment.assign(side, sector, matching == candidates.end() ? std::nullopt : matching->sidedefCopy);
    }

    const Map& m_map;
    SectorAssignment& m_assignment;
    const Stitcher& m_stitcher;
    SectorOutlines& m_outlines;
    FaceFinder& m_faces;
    Box2 m_changedArea;
    /// The lines whose faces are being reassigned.
    std::span<const LinedefId> m_seedLines; ///< These are sorted by id.
};

std::vector<LinedefId> linesToReassign(const MapIndex& index, const Stitcher& stitcher,
                                       const OutlineChanges& outlineChanges) {
    std::vector<LinedefId> lines = stitcher.lines() | std::views::keys | std::ranges::to<std::vector>();
    // A line that swings past a connected line leaves that line alone in the face that they shared, so include the
    // connected lines too.
    for (const auto& [line, state] : stitcher.lines())
        if (const auto edge = edgeOf(index.map(), {line}); edge && state.isInNewPlace)
            for (const Ref<Vertex> end : {index.map().linedefs[line].start, index.map().linedefs[line].end})
                for (const LinedefId neighbour : index.linesAt(*end.id()))
                    lines.push_back(neighbour);
    std::vector<VertexId> untouchedVertices =
        outlineChanges.bounds().empty() ? std::vector<VertexId>() : index.verticesIn(outlineChanges.bounds());
    std::erase_if(untouchedVertices, [&](VertexId vertex) {
        return std::ranges::all_of(index.linesAt(vertex),
                                   [&](LinedefId line) { return stitcher.lines().contains(line); });
    });
    for (const VertexId vertex : outlineChanges.verticesWithNewCoverage(index.map(), std::move(untouchedVertices)))
        for (const LinedefId line : index.linesAt(vertex))
            lines.push_back(line);
    sortUnique(lines);
    return lines;
}

/// Moving a void area changes no sector's winding number, so `verticesWithNewCoverage` misses the islands that the void
/// now surrounds. This adds their loops.
void addIslandsOfMovedVoid(const MapIndex& index, const Stitcher& stitcher, FaceFinder& faces, const Loop& outline,
                           std::vector<const Loop*>& loops) {
    const auto isMovedVoid = [&](LineSide side) {
        return stitcher.motionOf(side.line) != LineMotion::Unmoved && !sectorOn(index.map(), side);
    };
    if (!std::ranges::all_of(outline.sides, isMovedVoid))
        return;
    for (const LinedefId line : index.linesIn(outline.bounds))
        for (const LineSide side : {LineSide{line, false}, LineSide{line, true}})
            if (!stitcher.lines().contains(line) && faces.canTrace(line) && faces.outlineOf(side) == &outline)
                loops.push_back(&faces.loopOf(side));
}

} // namespace

void OutlineChanges::add(const Map& map, LinedefId line, int sign) {
    for (const LineSide side : {LineSide{line, false}, LineSide{line, true}}) {
        const auto edge = edgeOf(map, side);
        if (!edge)
            return;
        m_bounds.add(edge->from);
        if (const SectorOrVoid sector = sectorOn(map, side))
            m_movedEdges.push_back({*edge, *sector, sign});
    }
}

std::vector<VertexId> OutlineChanges::verticesWithNewCoverage(const Map& map, std::vector<VertexId> vertices) const {
    if (m_movedEdges.empty() || vertices.empty())
        return {};
    std::vector<Box2> boxes;
    boxes.reserve(m_movedEdges.size());
    for (const MovedEdge& movedEdge : m_movedEdges)
        boxes.push_back(boxAround(movedEdge.edge));
    const BoxIndex edgeIndex(boxes);

    std::erase_if(vertices, [&](VertexId vertex) {
        const glm::dvec2 point = map.vertices[vertex].position;
        std::map<SectorId, int> windingChange;
        for (const std::uint32_t i : edgeIndex.touching({{m_bounds.low.x, point.y}, point}))
            windingChange[m_movedEdges[i].sector] += m_movedEdges[i].sign * windingOf(m_movedEdges[i].edge, point);
        return std::ranges::all_of(windingChange, [](const auto& entry) { return entry.second == 0; });
    });
    return vertices;
}

void assignSectors(SectorAssignment& assignment, Stitcher& stitcher, const OutlineChanges& outlineChanges,
                   FaceFinder& faces) {
    const MapIndex& index = assignment.edit().index();
    const std::vector<LinedefId> seedLines = linesToReassign(index, stitcher, outlineChanges);
    std::map<const Loop*, std::vector<const Loop*>> loopsByOutline;
    for (const LinedefId line : seedLines) {
        if (!faces.canTrace(line) || !stitcher.overlappingLines(line).empty())
            continue;
        for (const LineSide side : {LineSide{line, false}, LineSide{line, true}})
            if (const Loop& loop = faces.loopOf(side); loop.isComplete)
                loopsByOutline[faces.outlineOf(side)].push_back(&loop);
    }

    const double margin = 4 * stitchTolerance(index.map().format);
    FaceAssigner assigner(assignment, stitcher, faces,
                          {outlineChanges.bounds().low - margin, outlineChanges.bounds().high + margin}, seedLines);
    // A face that touches no new geometry is left unchanged, including any errors and mapping tricks in it.
    const auto isRigid = [&](const Loop* loop) {
        return std::ranges::all_of(loop->sides, [&](LineSide side) {
            return outlineChanges.isRigid(side.line) && stitcher.candidatesFor(side).size() == 1;
        });
    };
    for (auto& [outline, loops] : loopsByOutline) {
        if (outline) {
            loops.push_back(outline);
            addIslandsOfMovedVoid(index, stitcher, faces, *outline, loops);
        }
        std::ranges::sort(loops, {}, &Loop::number);
        loops.erase(std::ranges::unique(loops).begin(), loops.end());
        if (!outline)
            std::erase_if(loops, isRigid);
        if (!std::ranges::all_of(loops, isRigid))
            assigner.assignFace(outline, loops);
    }
}

Result<> stitchAndAssignSectors(SectorAssignment& assignment, Stitcher& stitcher,
                                const OutlineChanges& outlineChanges) {
    if (Result<> split = stitcher.weldAndSplit(); !split)
        return split;
    stitcher.mergeOverlaps();
    FaceFinder faces(assignment.edit().index());
    assignSectors(assignment, stitcher, outlineChanges, faces);
    return {};
}

} // namespace wadwright
