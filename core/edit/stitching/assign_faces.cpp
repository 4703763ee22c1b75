#include "core/edit/stitching/assign_faces.h"

#include "core/edit/document/format_limits.h"

namespace wadwright {
namespace {

class FaceAssigner {
public:
    FaceAssigner(SectorAssignment& assignment, Stitcher& stitcher, Faces& faces, Box2 changedArea,
                 std::span<const LinedefId> seeds)
        : m_map(assignment.edit().map()), m_assignment(assignment), m_stitcher(stitcher),
          m_outlines(stitcher.outlines()), m_faces(faces), m_changedArea(changedArea), m_seeds(seeds) {}

    void assignFace(const Loop* outline, std::span<const Loop* const> loops) {
        const SectorOrVoid winner = outline ? chooseSector(*outline, loops) : std::nullopt;
        for (const Loop* loop : loops) {
            SectorOrVoid enclosing = winner || loop == outline ? std::nullopt : irregularSectorWestOf(*loop);
            // Go around the loop twice, so that the first sides also see the state left by the sides that precede them.
            for (const bool write : {false, true}) {
                for (const LineSide side : loop->sides) {
                    if (!winner && isUnmovedSectorLine(side))
                        enclosing = irregularSectorOn(side);
                    if (write && mayChange(side, outline))
                        assignSide(side, winner ? winner : enclosing);
                }
            }
        }
    }

private:
    /// The total length of the sides that claim a face for one sector.
    struct Votes {
        double moved = 0;
        double all = 0;
    };

    [[nodiscard]] bool isUnmovedSectorLine(LineSide side) const {
        return m_stitcher.motionOf(side.line) == LineMotion::Unmoved &&
               (sectorOn(m_map, side) || sectorOn(m_map, side.opposite()));
    }

    SectorOrVoid irregularSectorOn(LineSide side) {
        const SectorOrVoid sector = sectorOn(m_map, side);
        return m_outlines.isRegular(sector) ? std::nullopt : sector;
    }

    /// Winding numbers are meaningless for an irregular sector, so an island inside one takes its sector from the
    /// nearest side to the west.
    SectorOrVoid irregularSectorWestOf(const Loop& island) {
        const auto west = m_faces.sideWestOf(island);
        return west ? irregularSectorOn(*west) : std::nullopt;
    }

    SectorOrVoid chooseSector(const Loop& outline, std::span<const Loop* const> loops) {
        std::map<SectorOrVoid, Votes> votes;
        std::map<SectorOrVoid, int> windings;
        bool deformed = false;
        for (const Loop* loop : loops) {
            for (const LineSide side : loop->sides) {
                const double length = lengthOf(*edgeOf(m_map, side));
                for (const Stitcher::Claim& claim : m_stitcher.claimsOn(side)) {
                    votes[claim.sector].all += length;
                    votes[claim.sector].moved += claim.motion == LineMotion::Unmoved || loop != &outline ? 0 : length;
                    deformed = deformed || (claim.motion == LineMotion::Deformed && loop == &outline);
                    windings[claim.sector] = 0;
                }
                for (const Stitcher::Claim& claim : m_stitcher.claimsOn(side.opposite()))
                    windings[claim.sector] = 0;
            }
        }
        if (votes.size() == 1 && !deformed)
            return m_outlines.isRegular(votes.begin()->first) ? votes.begin()->first : std::nullopt;

        const glm::dvec2 point = m_faces.pointIn(outline);
        int voidWinding = 1;
        for (auto& [sector, winding] : windings) {
            // Most neighbours have a winding number of 0, and so do not need the slower regularity test.
            winding = sector ? windingOf(m_outlines.edges(*sector), point) : 0;
            if (winding != 0 && !m_outlines.isRegular(sector))
                winding = 0;
            voidWinding -= winding;
        }
        windings[std::nullopt] = voidWinding;

        // Where a sector has folded over itself, its winding number is -1 and that of its surroundings is 2.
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
        if (!isInChangedArea && !std::ranges::binary_search(m_seeds, side.line))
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
        const std::vector<Stitcher::Claim> claims = m_stitcher.claimsOn(side);
        if (claims.front().sector != sector && !m_outlines.isRegular(claims.front().sector))
            return;
        for (const Stitcher::Claim& claim : claims)
            if (!sector && !m_outlines.isRegular(claim.sector))
                sector = claim.sector;
        if (claims.front().sector == sector)
            return;
        const auto own = std::ranges::find(claims, sector, &Stitcher::Claim::sector);
        m_assignment.assign(side, sector, own == claims.end() ? std::nullopt : own->detached);
    }

    const Map& m_map;
    SectorAssignment& m_assignment;
    const Stitcher& m_stitcher;
    SectorOutlines& m_outlines;
    Faces& m_faces;
    Box2 m_changedArea;
    std::span<const LinedefId> m_seeds; ///< These are sorted by id.
};

std::vector<LinedefId> linesToReassign(const MapIndex& index, const Stitcher& stitcher,
                                       const OutlineChanges& outlineChanges) {
    std::vector<LinedefId> lines = stitcher.lines() | std::views::keys | std::ranges::to<std::vector>();
    // A line that swings past a connected line leaves that line alone in the face that they shared, so include the
    // connected lines too.
    for (const auto& [line, state] : stitcher.lines())
        if (const auto edge = edgeOf(index.map(), {line}); edge && state.dirty)
            for (const Ref<Vertex> end : {index.map().linedefs[line].start, index.map().linedefs[line].end})
                for (const LinedefId neighbour : index.linesAt(*end.id()))
                    lines.push_back(neighbour);
    std::vector<VertexId> others =
        outlineChanges.bounds().empty() ? std::vector<VertexId>() : index.verticesIn(outlineChanges.bounds());
    std::erase_if(others, [&](VertexId vertex) {
        return std::ranges::all_of(index.linesAt(vertex),
                                   [&](LinedefId line) { return stitcher.lines().contains(line); });
    });
    for (const VertexId vertex : outlineChanges.verticesWithNewCoverage(index.map(), std::move(others)))
        for (const LinedefId line : index.linesAt(vertex))
            lines.push_back(line);
    sortUnique(lines);
    return lines;
}

/// Moving a void area changes no sector's winding number, so `verticesWithNewCoverage` misses the islands that the void
/// now surrounds. This adds their loops.
void addIslandsOfMovedVoid(const MapIndex& index, const Stitcher& stitcher, Faces& faces, const Loop& outline,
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
            m_borders.push_back({*edge, *sector, sign});
    }
}

std::vector<VertexId> OutlineChanges::verticesWithNewCoverage(const Map& map, std::vector<VertexId> vertices) const {
    if (m_borders.empty() || vertices.empty())
        return {};
    std::vector<Box2> boxes;
    boxes.reserve(m_borders.size());
    for (const Border& border : m_borders)
        boxes.push_back(boxAround(border.edge));
    const BoxIndex borders(boxes);

    std::erase_if(vertices, [&](VertexId vertex) {
        const glm::dvec2 point = map.vertices[vertex].position;
        std::map<SectorId, int> change;
        for (const std::uint32_t i : borders.touching({{m_bounds.low.x, point.y}, point}))
            change[m_borders[i].sector] += m_borders[i].sign * windingOf(m_borders[i].edge, point);
        return std::ranges::all_of(change, [](const auto& entry) { return entry.second == 0; });
    });
    return vertices;
}

void assignSectors(SectorAssignment& assignment, Stitcher& stitcher, const OutlineChanges& outlineChanges,
                   Faces& faces) {
    const MapIndex& index = assignment.edit().index();
    const std::vector<LinedefId> seeds = linesToReassign(index, stitcher, outlineChanges);
    std::map<const Loop*, std::vector<const Loop*>> loopsByOutline;
    for (const LinedefId line : seeds) {
        if (!faces.canTrace(line) || !stitcher.overlappingLines(line).empty())
            continue;
        for (const LineSide side : {LineSide{line, false}, LineSide{line, true}})
            if (const Loop& loop = faces.loopOf(side); loop.isComplete)
                loopsByOutline[faces.outlineOf(side)].push_back(&loop);
    }

    const double margin = 4 * stitchTolerance(index.map().format);
    FaceAssigner assigner(assignment, stitcher, faces,
                          {outlineChanges.bounds().low - margin, outlineChanges.bounds().high + margin}, seeds);
    // A face that touches no new geometry is left unchanged, including any errors and mapping tricks in it.
    const auto isRigid = [&](const Loop* loop) {
        return std::ranges::all_of(loop->sides, [&](LineSide side) {
            return outlineChanges.isRigid(side.line) && stitcher.claimsOn(side).size() == 1;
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
    if (Result<> split = stitcher.split(); !split)
        return split;
    stitcher.mergeOverlaps();
    Faces faces(assignment.edit().index());
    assignSectors(assignment, stitcher, outlineChanges, faces);
    return {};
}

} // namespace wadwright
