#include "core/geometry/sectors/sector_shape.h"

#include <algorithm>
#include <map>

namespace wadwright {
namespace {

using Corners = std::vector<glm::dvec2>;

/// A sector whose `sweepCost` is higher is not triangulated. For scale, a sector with 14,000 square pillars costs less
/// than half of this.
constexpr std::size_t maxSweepCost = 50'000'000;

glm::dvec2 takeNearest(Corners& corners, glm::dvec2 to) {
    const auto nearest =
        std::ranges::min_element(corners, {}, [to](glm::dvec2 corner) { return glm::dot(corner - to, corner - to); });
    std::iter_swap(nearest, corners.end() - 1);
    const glm::dvec2 corner = corners.back();
    corners.pop_back();
    return corner;
}

/// Returns the edges that are part of a loop or connect two loops.
std::vector<Edge> withoutDeadEnds(const std::vector<Edge>& edges) {
    std::map<glm::dvec2, std::vector<std::size_t>, SweepOrder> edgesAt;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        edgesAt[edges[i].from].push_back(i);
        edgesAt[edges[i].to].push_back(i);
    }
    std::vector<bool> isDeadEnd(edges.size());
    for (auto& [start, unused] : edgesAt) {
        for (glm::dvec2 corner = start; edgesAt[corner].size() == 1;) {
            const std::size_t edge = edgesAt[corner].front();
            isDeadEnd[edge] = true;
            edgesAt[corner].clear();
            corner = edges[edge].from == corner ? edges[edge].to : edges[edge].from;
            std::erase(edgesAt[corner], edge);
        }
    }
    std::vector<Edge> kept;
    for (std::size_t i = 0; i < edges.size(); ++i)
        if (!isDeadEnd[i])
            kept.push_back(edges[i]);
    return kept;
}

FlatMesh fillIgnoringDirection(std::vector<Edge> edges) {
    std::map<glm::dvec2, bool, SweepOrder> isOdd;
    for (const Edge& edge : edges)
        for (const glm::dvec2 corner : {edge.from, edge.to})
            isOdd[corner] = !isOdd[corner];
    Corners oddCorners;
    for (const auto& [corner, unpaired] : isOdd)
        if (unpaired)
            oddCorners.push_back(corner);
    while (!oddCorners.empty()) {
        const glm::dvec2 from = takeNearest(oddCorners, oddCorners.back());
        edges.push_back({from, takeNearest(oddCorners, from)});
    }
    return triangulate(edges, FillRule::EvenOdd);
}

/// Estimates the cost of triangulation by counting the pairs of sides that one horizontal sweep line crosses.
std::size_t sweepCost(std::span<const Side> sides) {
    std::vector<double> minYs;
    for (const Side& side : sides)
        minYs.push_back(std::min(side.from.y, side.to.y));
    std::ranges::sort(minYs);
    std::ptrdiff_t pairs = 0;
    for (const Side& side : sides)
        pairs += std::ranges::upper_bound(minYs, std::max(side.from.y, side.to.y)) -
                 std::ranges::lower_bound(minYs, std::min(side.from.y, side.to.y));
    return static_cast<std::size_t>(pairs);
}

double enclosedArea(std::span<const Edge> edges) {
    double twiceArea = 0;
    for (const Edge& edge : edges)
        twiceArea -= leftOf(edges.front().from, edge.from, edge.to);
    return twiceArea / 2;
}

} // namespace

SectorShape shapeOf(std::span<const Side> sides) {
    SectorShape shape;
    std::vector<Edge> outline;
    std::vector<Edge> innerEdges;
    for (const Side& side : sides) {
        shape.bounds.add(side.from);
        shape.bounds.add(side.to);
        if (side.from == side.to)
            continue;
        if (side.other != side.sector)
            outline.push_back({side.from, side.to});
        else if (!side.isBack)
            innerEdges.push_back({side.from, side.to});
    }

    auto [arrivals, departures] = gapsOf(outline);
    shape.closed = arrivals.empty();
    if (sides.size() * sides.size() > maxSweepCost && sweepCost(sides) > maxSweepCost) {
        shape.isTooComplex = true;
        shape.isValid = false;
        return shape;
    }
    std::vector<Edge> bridged = outline;
    for (const glm::dvec2 from : arrivals)
        bridged.push_back({from, takeNearest(departures, from)});
    shape.mesh = triangulate(bridged, FillRule::RightSide);
    shape.isValid = shape.closed && std::abs(shape.mesh.area() - enclosedArea(outline)) < 1e-3;

    // Lines with the same sector on both sides are usually triggers or fences inside it. Those outside the mesh form a
    // self-referencing sector.
    std::erase_if(innerEdges, [&](const Edge& edge) { return shape.mesh.contains((edge.from + edge.to) / 2.0); });
    if (!innerEdges.empty()) {
        innerEdges.insert(innerEdges.end(), bridged.begin() + std::ssize(outline), bridged.end());
        shape.selfRefMesh = fillIgnoringDirection(withoutDeadEnds(innerEdges));
    }
    // If both meshes are empty, the whole outline may be inside out, so fill it regardless of direction.
    if (shape.mesh.indices.empty() && shape.selfRefMesh.indices.empty())
        shape.selfRefMesh = fillIgnoringDirection(outline);
    return shape;
}

Gaps gapsOf(std::span<const Edge> edges) {
    Corners arrivals;
    Corners departures;
    for (const Edge& edge : edges) {
        arrivals.push_back(edge.to);
        departures.push_back(edge.from);
    }
    std::ranges::sort(arrivals, SweepOrder{});
    std::ranges::sort(departures, SweepOrder{});
    Gaps gaps;
    std::ranges::set_difference(arrivals, departures, std::back_inserter(gaps.ends), SweepOrder{});
    std::ranges::set_difference(departures, arrivals, std::back_inserter(gaps.starts), SweepOrder{});
    return gaps;
}

} // namespace wadwright
