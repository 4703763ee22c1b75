#include "core/edit/settling.h"

#include "core/edit/format_limits.h"

namespace wadwright {
namespace {

class Settler {
public:
    Settler(Remodelling& remodelling, Stitcher& stitcher, Faces& faces, Box2 swept, std::span<const LinedefId> seeds)
        : m_map(remodelling.edit().map()), m_remodelling(remodelling), m_stitcher(stitcher),
          m_outlines(stitcher.outlines()), m_faces(faces), m_swept(swept), m_seeds(seeds) {}

    void settle(const Loop* outline, std::span<const Loop* const> loops) {
        const Space winner = outline ? winnerOf(*outline, loops) : std::nullopt;
        for (const Loop* loop : loops) {
            Space host = winner || loop == outline ? std::nullopt : irregularWestOf(*loop);
            // Twice round, so that the first sides too know what came before them.
            for (const bool write : {false, true}) {
                for (const LineSide side : loop->sides) {
                    if (!winner && isLandmark(side))
                        host = irregularOn(side);
                    if (write && mayChange(side, outline))
                        give(side, winner ? winner : host);
                }
            }
        }
    }

private:
    /// The lengths of the sides that say a face is one space.
    struct Votes {
        double moved = 0;
        double all = 0;
    };

    [[nodiscard]] bool isLandmark(LineSide side) const {
        return m_stitcher.shiftOf(side.line) == Shift::Still &&
               (sectorOn(m_map, side) || sectorOn(m_map, side.opposite()));
    }

    Space irregularOn(LineSide side) {
        const Space space = sectorOn(m_map, side);
        return m_outlines.isRegular(space) ? std::nullopt : space;
    }

    /// Winding numbers say nothing of an irregular sector, so what comes to lie in one goes by the nearest side.
    Space irregularWestOf(const Loop& island) {
        const auto west = m_faces.sideWestOf(island);
        return west ? irregularOn(*west) : std::nullopt;
    }

    Space winnerOf(const Loop& outline, std::span<const Loop* const> loops) {
        std::map<Space, Votes> votes;
        std::map<Space, int> windings;
        bool bent = false;
        for (const Loop* loop : loops) {
            for (const LineSide side : loop->sides) {
                const double length = lengthOf(*edgeOf(m_map, side));
                for (const Stitcher::Claim& claim : m_stitcher.claimsOn(side)) {
                    votes[claim.space].all += length;
                    votes[claim.space].moved += claim.shift == Shift::Still || loop != &outline ? 0 : length;
                    bent = bent || (claim.shift == Shift::Bent && loop == &outline);
                    windings[claim.space] = 0;
                }
                for (const Stitcher::Claim& claim : m_stitcher.claimsOn(side.opposite()))
                    windings[claim.space] = 0;
            }
        }
        if (votes.size() == 1 && !bent)
            return m_outlines.isRegular(votes.begin()->first) ? votes.begin()->first : std::nullopt;

        const glm::dvec2 point = m_faces.pointIn(outline);
        int emptiness = 1;
        for (auto& [space, winding] : windings) {
            // Most of the neighbours need no closer look.
            winding = space ? windingOf(m_outlines.edges(*space), point) : 0;
            if (winding != 0 && !m_outlines.isRegular(space))
                winding = 0;
            emptiness -= winding;
        }
        windings[std::nullopt] = emptiness;

        // Where a sector has folded over, it counts once less than none, and its surroundings twice.
        if (bent && std::ranges::any_of(windings, [](const auto& entry) { return entry.second > 1; }))
            for (const auto& [space, winding] : windings)
                if (space && winding < 0)
                    return space;
        const auto rank = [&](const auto& entry) {
            return std::tuple(windings[entry.first] > 0, entry.second.moved, entry.first.has_value(), entry.second.all);
        };
        const Space best = std::ranges::max_element(votes, {}, rank)->first;
        return windings[best] > 0 ? best : std::nullopt;
    }

    /// Faults that the edit has nothing to do with stay as they are.
    bool mayChange(LineSide side, const Loop* outline) {
        const Edge edge = *edgeOf(m_map, side);
        const Box2 box = boxAround(edge);
        const bool swept =
            glm::all(glm::lessThanEqual(box.low, m_swept.high)) && glm::all(glm::lessThanEqual(m_swept.low, box.high));
        if (!swept && !std::ranges::binary_search(m_seeds, side.line))
            return false;
        const Linedef& line = m_map.linedefs[side.line];
        const auto sidedef = sidedefOn(m_map, side);
        if (sidedef ? m_map.sidedefs[*sidedef].sector.isDangling()
                    : (side.isBack ? line.back : line.front).isDangling())
            return false;
        // Lines that cross far away can make a room seem open to the endless face.
        const Space space = sectorOn(m_map, side);
        return outline || !space || windingOf(m_outlines.edges(*space), pointBeside(edge)) <= 0;
    }

    void give(LineSide side, Space space) {
        const std::vector<Stitcher::Claim> claims = m_stitcher.claimsOn(side);
        if (claims.front().space != space && !m_outlines.isRegular(claims.front().space))
            return;
        for (const Stitcher::Claim& claim : claims)
            if (!space && !m_outlines.isRegular(claim.space))
                space = claim.space;
        if (claims.front().space == space)
            return;
        const auto own = std::ranges::find(claims, space, &Stitcher::Claim::space);
        m_remodelling.assign(side, space, own == claims.end() ? std::nullopt : own->facing);
    }

    const Map& m_map;
    Remodelling& m_remodelling;
    const Stitcher& m_stitcher;
    SectorOutlines& m_outlines;
    Faces& m_faces;
    Box2 m_swept;
    std::span<const LinedefId> m_seeds; ///< Sorted.
};

std::vector<LinedefId> linesToSettle(const MapIndex& index, const Stitcher& stitcher, const Sweep& sweep) {
    std::vector<LinedefId> lines = stitcher.lines() | std::views::keys | std::ranges::to<std::vector>();
    // A line that swings past its neighbour leaves that alone in the face that they shared.
    for (const auto& [line, state] : stitcher.lines())
        if (const auto edge = edgeOf(index.map(), {line}); edge && state.dirty)
            for (const Ref<Vertex> end : {index.map().linedefs[line].start, index.map().linedefs[line].end})
                for (const LinedefId neighbour : index.linesAt(*end.id()))
                    lines.push_back(neighbour);
    std::vector<VertexId> others = sweep.bounds().empty() ? std::vector<VertexId>() : index.verticesIn(sweep.bounds());
    std::erase_if(others, [&](VertexId vertex) {
        return std::ranges::all_of(index.linesAt(vertex),
                                   [&](LinedefId line) { return stitcher.lines().contains(line); });
    });
    for (const VertexId vertex : sweep.overrun(index.map(), std::move(others)))
        for (const LinedefId line : index.linesAt(vertex))
            lines.push_back(line);
    sortUnique(lines);
    return lines;
}

/// A void that has moved changes no sector's winding number, so the islands that it now surrounds are not overrun.
void addIslandsOfMovedVoid(const MapIndex& index, const Stitcher& stitcher, Faces& faces, const Loop& outline,
                           std::vector<const Loop*>& loops) {
    const auto isMovedVoid = [&](LineSide side) {
        return stitcher.shiftOf(side.line) != Shift::Still && !sectorOn(index.map(), side);
    };
    if (!std::ranges::all_of(outline.sides, isMovedVoid))
        return;
    for (const LinedefId line : index.linesIn(outline.bounds))
        for (const LineSide side : {LineSide{line, false}, LineSide{line, true}})
            if (!stitcher.lines().contains(line) && faces.canTrace(line) && faces.outlineOf(side) == &outline)
                loops.push_back(&faces.loopOf(side));
}

} // namespace

void Sweep::add(const Map& map, LinedefId line, int sign) {
    for (const LineSide side : {LineSide{line, false}, LineSide{line, true}}) {
        const auto edge = edgeOf(map, side);
        if (!edge)
            return;
        m_bounds.add(edge->from);
        if (const Space sector = sectorOn(map, side))
            m_borders.push_back({*edge, *sector, sign});
    }
}

std::vector<VertexId> Sweep::overrun(const Map& map, std::vector<VertexId> vertices) const {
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

void settleSectors(Remodelling& remodelling, Stitcher& stitcher, const Sweep& sweep, Faces& faces) {
    const MapIndex& index = remodelling.edit().index();
    const std::vector<LinedefId> seeds = linesToSettle(index, stitcher, sweep);
    std::map<const Loop*, std::vector<const Loop*>> loopsByOutline;
    for (const LinedefId line : seeds) {
        if (!faces.canTrace(line) || !stitcher.twinsOf(line).empty())
            continue;
        for (const LineSide side : {LineSide{line, false}, LineSide{line, true}})
            if (const Loop& loop = faces.loopOf(side); loop.whole)
                loopsByOutline[faces.outlineOf(side)].push_back(&loop);
    }

    const double margin = 4 * stitchReach(index.map().format);
    Settler settler(remodelling, stitcher, faces, {sweep.bounds().low - margin, sweep.bounds().high + margin}, seeds);
    // A face that has met nothing new stays as it was, faults and tricks included.
    const auto isKept = [&](const Loop* loop) {
        return std::ranges::all_of(
            loop->sides, [&](LineSide side) { return sweep.isKept(side.line) && stitcher.claimsOn(side).size() == 1; });
    };
    for (auto& [outline, loops] : loopsByOutline) {
        if (outline) {
            loops.push_back(outline);
            addIslandsOfMovedVoid(index, stitcher, faces, *outline, loops);
        }
        std::ranges::sort(loops, {}, &Loop::number);
        loops.erase(std::ranges::unique(loops).begin(), loops.end());
        if (!outline)
            std::erase_if(loops, isKept);
        if (!std::ranges::all_of(loops, isKept))
            settler.settle(outline, loops);
    }
}

Result<> stitchAndSettle(Remodelling& remodelling, Stitcher& stitcher, const Sweep& sweep) {
    if (Result<> split = stitcher.split(); !split)
        return split;
    stitcher.mergeOverlaps();
    Faces faces(remodelling.edit().index());
    settleSectors(remodelling, stitcher, sweep, faces);
    return {};
}

} // namespace wadwright
