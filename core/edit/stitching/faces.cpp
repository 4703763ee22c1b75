#include "core/edit/stitching/faces.h"

namespace wadwright {

bool FaceFinder::canTrace(LinedefId line) const {
    const auto edge = edgeOf(m_index.map(), {line});
    return edge && edge->from != edge->to;
}

LineSide FaceFinder::nextSide(LineSide side) const {
    const Map& map = m_index.map();
    const auto [from, corner] = *edgeOf(map, side);
    // Ranks the turn towards `to`: a right turn is 0, straight on is 1, a left turn is 2 and a U-turn is 3.
    const auto turnRank = [&](glm::dvec2 to) {
        const double left = leftOf(corner, from, to);
        return left > 0 ? 0 : left < 0 ? 2 : glm::dot(from - corner, to - corner) < 0 ? 1 : 3;
    };
    const auto turnsFurtherRight = [&](LineSide a, LineSide b) {
        const glm::dvec2 aEnd = edgeOf(map, a)->to;
        const glm::dvec2 bEnd = edgeOf(map, b)->to;
        if (turnRank(aEnd) != turnRank(bEnd))
            return turnRank(aEnd) < turnRank(bEnd);
        if (const double left = leftOf(corner, aEnd, bEnd); left != 0)
            return left > 0;
        // If two one-sided lines overlap back to back, each room gets the one that faces it.
        return sectorOn(map, a) && !sectorOn(map, b);
    };

    LineSide best = side.opposite();
    // Look up vertices by position, because maps can have several vertices at the same position.
    for (const VertexId vertex : m_index.verticesIn(boxAround(corner))) {
        for (const LinedefId line : m_index.linesAt(vertex)) {
            const LineSide leaving{line, map.linedefs[line].start != Ref(vertex)};
            if (canTrace(line) && turnsFurtherRight(leaving, best))
                best = leaving;
        }
    }
    return best;
}

void FaceFinder::addLoop(std::span<const LineSide> sides, bool isComplete) {
    if (sides.empty())
        return;
    const std::size_t number = m_loops.size();
    Loop& loop =
        m_loops.emplace_back(Loop{.number = number, .sides = {sides.begin(), sides.end()}, .isComplete = isComplete});
    for (const LineSide side : sides)
        m_loopBySide[side] = &loop;
    const glm::dvec2 origin = edgeOf(m_index.map(), sides.front())->from;
    for (const LineSide side : sides) {
        const Edge edge = *edgeOf(m_index.map(), side);
        loop.bounds.add(edge.from);
        // A line with both sides in the same loop is skipped, so that it adds exactly zero to the area.
        const auto opposite = m_loopBySide.find(side.opposite());
        if (isComplete && (opposite == m_loopBySide.end() || opposite->second != &loop))
            loop.area -= leftOf(origin, edge.from, edge.to) / 2;
    }
}

const Loop& FaceFinder::loopOf(LineSide side) {
    std::vector<LineSide> walk;
    LineSide next = side;
    for (; m_loopBySide.try_emplace(next, nullptr).second; next = nextSide(next))
        walk.push_back(next);
    const auto loopStart = std::ranges::find(walk, next);
    addLoop({walk.begin(), loopStart}, false);
    addLoop({loopStart, walk.end()}, true);
    return *m_loopBySide[side];
}

std::optional<LineSide> FaceFinder::sideWestOf(const Loop& island) const {
    for (const LineSide side : island.sides)
        if (const glm::dvec2 corner = edgeOf(m_index.map(), side)->from; corner.x == island.bounds.low.x)
            return m_index.sideWestOf(corner);
    return std::nullopt;
}

const Loop* FaceFinder::outlineOf(LineSide side) {
    std::vector<const Loop*> islands;
    const Loop* loop = &loopOf(side);
    while (loop && loop->area <= 0) {
        const auto [entry, isNew] = m_outlineByIsland.try_emplace(loop, nullptr);
        if (!isNew) {
            loop = entry->second;
            break;
        }
        islands.push_back(loop);
        const auto west = loop->isComplete ? sideWestOf(*loop) : std::nullopt;
        loop = west ? &loopOf(*west) : nullptr;
    }
    for (const Loop* island : islands)
        m_outlineByIsland[island] = loop;
    return loop;
}

std::vector<LineSide> FaceFinder::sidesOf(const Loop& outline, SectorOrVoid sector) {
    std::vector<LineSide> sides;
    for (const LinedefId line : m_index.linesIn(outline.bounds))
        for (const LineSide side : {LineSide{line, false}, LineSide{line, true}})
            if (sectorOn(m_index.map(), side) == sector && canTrace(line) && outlineOf(side) == &outline)
                sides.push_back(side);
    return sides;
}

glm::dvec2 FaceFinder::pointIn(const Loop& outline) const {
    const auto length = [&](LineSide side) { return lengthOf(*edgeOf(m_index.map(), side)); };
    return pointBeside(*edgeOf(m_index.map(), std::ranges::max(outline.sides, {}, length)));
}

glm::dvec2 pointBeside(const Edge& edge) {
    // With 16-bit integer coordinates, a line that misses another line's midpoint misses it by at least 5e-6.
    constexpr double epsilon = 1e-6;
    const glm::dvec2 along = glm::normalize(edge.to - edge.from);
    return (edge.from + edge.to) / 2.0 + epsilon * glm::dvec2(along.y, -along.x);
}

int windingOf(const Edge& edge, glm::dvec2 point) {
    const bool northward = edge.to.y > point.y;
    if ((edge.from.y > point.y) == northward)
        return 0;
    const double left = leftOf(edge.from, edge.to, point);
    return northward ? (left < 0 ? 1 : 0) : (left > 0 ? -1 : 0);
}

int windingOf(std::span<const Edge> edges, glm::dvec2 point) {
    int winding = 0;
    for (const Edge& edge : edges)
        winding += windingOf(edge, point);
    return winding;
}

} // namespace wadwright
