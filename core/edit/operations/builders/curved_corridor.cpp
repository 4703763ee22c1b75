#include "core/edit/operations/builders/curved_corridor.h"

#include <algorithm>

namespace wadwright {
namespace {

double wallLength(const std::vector<Edge>& wall) {
    return std::ranges::fold_left(wall, 0.0, [](double sum, const Edge& edge) { return sum + lengthOf(edge); });
}

bool crossesOutline(const std::vector<Edge>& outline, const Edge& line) {
    // The ends of the line lie on the outline, so touching the outline does not count as crossing it.
    const auto straddles = [](const Edge& a, const Edge& b) {
        const double from = leftOf(a.from, a.to, b.from) / lengthOf(a);
        const double to = leftOf(a.from, a.to, b.to) / lengthOf(a);
        return std::min(from, to) < -0.5 && std::max(from, to) > 0.5;
    };
    return std::ranges::any_of(outline,
                               [&](const Edge& edge) { return straddles(edge, line) && straddles(line, edge); });
}

/// Returns the wall from the end of one entrance to the start of the other. Edges that only extend an entrance in a
/// straight line are left out.
std::optional<std::vector<Edge>> wallBetween(const std::vector<Edge>& outline, const Edge& first, const Edge& last) {
    std::vector<Edge> wall;
    for (glm::dvec2 current = first.to; current != last.from; current = wall.back().to) {
        const auto next = std::ranges::find(outline, current, &Edge::from);
        if (next == outline.end() || wall.size() == outline.size())
            return std::nullopt;
        wall.push_back(*next);
    }
    const auto isInLineWith = [](const Edge& entrance, glm::dvec2 point) {
        return std::abs(leftOf(entrance.from, entrance.to, point)) < lengthOf(entrance);
    };
    glm::dvec2 corner = first.to;
    while (!wall.empty() && isInLineWith(first, wall.front().to)) {
        corner = wall.front().to;
        wall.erase(wall.begin());
    }
    while (!wall.empty() && isInLineWith(last, wall.back().from))
        wall.pop_back();
    return wall.empty() ? std::vector{Edge{corner, corner}} : wall;
}

glm::dvec2 pointAlongWall(const std::vector<Edge>& wall, double distance) {
    for (const Edge& edge : wall) {
        if (distance < lengthOf(edge))
            return glm::mix(edge.from, edge.to, distance / lengthOf(edge));
        distance -= lengthOf(edge);
    }
    return wall.back().to;
}

glm::dvec2 nearestOnWall(const std::vector<Edge>& wall, glm::dvec2 point) {
    return std::ranges::min(wall | std::views::transform([&](const Edge& edge) { return nearestOn(edge, point); }), {},
                            [&](glm::dvec2 nearby) { return glm::distance(nearby, point); });
}

} // namespace

std::optional<CurvedCorridor> CurvedCorridor::between(const MapIndex& index, SectorId sector, const Edge& entrance,
                                                      const Edge& exit) {
    constexpr double maxFacingCosine = -0.7;
    CurvedCorridor corridor;
    for (const LineSide side : index.sidesOf(sector))
        if (const auto edge = edgeOf(index.map(), side);
            edge && lengthOf(*edge) > 0 && sectorOn(index.map(), side.opposite()) != sector)
            corridor.m_outline.push_back(*edge);
    auto firstWall = wallBetween(corridor.m_outline, entrance, exit);
    auto secondWall = wallBetween(corridor.m_outline, exit, entrance);
    if (!firstWall || !secondWall)
        return std::nullopt;
    const Edge sightLine{(entrance.from + entrance.to) / 2.0, (exit.from + exit.to) / 2.0};
    if (glm::dot(glm::normalize(entrance.to - entrance.from), glm::normalize(exit.to - exit.from)) < maxFacingCosine &&
        !crossesOutline(*firstWall, sightLine) && !crossesOutline(*secondWall, sightLine))
        return std::nullopt;
    if (wallLength(*firstWall) < wallLength(*secondWall))
        std::swap(firstWall, secondWall);
    corridor.m_outerWall = std::move(*firstWall);
    corridor.m_innerWall = std::move(*secondWall);
    return corridor;
}

double CurvedCorridor::length() const {
    return wallLength(m_outerWall);
}

Result<std::vector<Edge>> CurvedCorridor::cuts(int pieces) const {
    std::vector<Edge> lines;
    for (int piece = 1; piece < pieces; ++piece) {
        const glm::dvec2 outer = pointAlongWall(m_outerWall, std::round(length() * piece / pieces));
        lines.push_back({outer, nearestOnWall(m_innerWall, outer)});
        if (lengthOf(lines.back()) < 1 || crossesOutline(m_outline, lines.back()))
            return fail("the sector's shape is too complex to split; draw the steps and select them all");
    }
    return lines;
}

} // namespace wadwright
