#include "core/geometry/sectors/triangulate.h"

#include "core/geometry/sectors/split_crossings.h"

#include <algorithm>
#include <deque>
#include <memory>

namespace wadwright {
namespace {

/// The upper boundary of the area triangulated so far between two neighbouring edges, from left to right. It rises to
/// its most recent vertex and then falls, and no further triangle can be cut from it without a new vertex.
using Chain = std::deque<std::uint32_t>;

struct SweepEdge {
    std::uint32_t low = 0; ///< Vertices are numbered in sweep order.
    std::uint32_t high = 0;
    int weight = 0;               ///< The change in winding number when the edge is crossed eastward.
    int winding = 0;              ///< The winding number east of the edge.
    std::unique_ptr<Chain> chain; ///< The chain east of the edge, or null if that area is outside.
};

class SweepLine {
public:
    SweepLine(FlatMesh& mesh, FillRule rule) : m_mesh(mesh), m_rule(rule) {}

    /// `startingEdges` holds the edges whose lower end is `vertex`.
    void visit(std::uint32_t vertex, std::vector<SweepEdge> startingEdges) {
        const auto [first, last] = edgesTouching(vertex);
        SweepEdge* west = first == m_activeEdges.begin() ? nullptr : &*(first - 1);
        std::unique_ptr<Chain> east = first == last ? splitChain(west) : std::move((last - 1)->chain);
        if (west && west->chain)
            extendEast(*west->chain, vertex);
        if (east)
            extendWest(*east, vertex);
        for (auto edge = first; edge != last; ++edge) {
            if (edge->chain)
                extendWest(*edge->chain, vertex);
            if (edge->high > vertex)
                startingEdges.push_back({vertex, edge->high, edge->weight});
        }

        // Sort by pseudo-angle. Unlike leftOf, it stays a strict ordering under rounding errors.
        std::ranges::sort(startingEdges, {}, [&](const SweepEdge& edge) {
            const glm::dvec2 along = point(edge.high) - point(vertex);
            return along.x / (std::abs(along.x) + along.y);
        });
        int winding = west ? west->winding : 0;
        for (SweepEdge& edge : startingEdges) {
            edge.winding = winding += edge.weight;
            if (&edge != &startingEdges.back() && (m_rule == FillRule::EvenOdd ? winding % 2 != 0 : winding > 0))
                edge.chain = std::make_unique<Chain>(Chain{vertex});
        }
        if (!startingEdges.empty())
            startingEdges.back().chain = std::move(east);
        else if (west && west->chain && east)
            west->chain->insert(west->chain->end(), east->begin() + 1, east->end());
        m_activeEdges.insert(m_activeEdges.erase(first, last), std::move_iterator(startingEdges.begin()),
                             std::move_iterator(startingEdges.end()));
    }

private:
    using ActiveEdges = std::vector<SweepEdge>;

    [[nodiscard]] glm::dvec2 point(std::uint32_t vertex) const { return m_mesh.vertices[vertex]; }

    /// Returns the range of active edges that end at the vertex or pass through it. If there are none, the empty range
    /// marks where the vertex's own edges are inserted.
    std::pair<ActiveEdges::iterator, ActiveEdges::iterator> edgesTouching(std::uint32_t vertex) {
        const auto side = [&](const SweepEdge& edge) {
            return edge.high == vertex ? 0.0 : leftOf(point(edge.low), point(edge.high), point(vertex));
        };
        const auto first = std::ranges::find_if(m_activeEdges, [&](const SweepEdge& edge) { return side(edge) >= 0; });
        auto last = first;
        for (auto edge = first; edge != m_activeEdges.end(); ++edge)
            if (edge->high == vertex || (edge == last && side(*edge) == 0))
                last = edge + 1;
        return {first, last};
    }

    /// A vertex inside a filled area splits that area's chain at the chain's most recent vertex, which is always
    /// visible from it. Returns the eastern half.
    static std::unique_ptr<Chain> splitChain(SweepEdge* west) {
        if (!west || !west->chain)
            return nullptr;
        const auto latest = std::ranges::max_element(*west->chain);
        auto east = std::make_unique<Chain>(latest, west->chain->end());
        west->chain->erase(latest + 1, west->chain->end());
        return east;
    }

    bool tryAddTriangle(std::uint32_t west, std::uint32_t east, std::uint32_t vertex) {
        if (leftOf(point(west), point(east), point(vertex)) <= 0)
            return false;
        m_mesh.indices.insert(m_mesh.indices.end(), {west, east, vertex});
        return true;
    }

    void extendWest(Chain& chain, std::uint32_t vertex) {
        while (chain.size() > 1 && tryAddTriangle(chain[0], chain[1], vertex))
            chain.pop_front();
        chain.push_front(vertex);
    }

    void extendEast(Chain& chain, std::uint32_t vertex) {
        while (chain.size() > 1 && tryAddTriangle(chain[chain.size() - 2], chain.back(), vertex))
            chain.pop_back();
        chain.push_back(vertex);
    }

    FlatMesh& m_mesh;
    FillRule m_rule;
    ActiveEdges m_activeEdges; ///< The edges that cross the sweep line, from west to east.
};

} // namespace

FlatMesh triangulate(std::span<const Edge> edges, FillRule rule) {
    const std::vector<Edge> pieces = splitCrossings(edges);
    FlatMesh mesh;
    for (const Edge& edge : pieces)
        mesh.vertices.insert(mesh.vertices.end(), {edge.from, edge.to});
    std::ranges::sort(mesh.vertices, SweepOrder{});
    mesh.vertices.erase(std::ranges::unique(mesh.vertices).begin(), mesh.vertices.end());
    mesh.vertices.shrink_to_fit();

    const auto indexOfPoint = [&](glm::dvec2 point) {
        return static_cast<std::uint32_t>(std::ranges::lower_bound(mesh.vertices, point, SweepOrder{}) -
                                          mesh.vertices.begin());
    };
    std::vector<std::vector<SweepEdge>> startingEdges(mesh.vertices.size());
    for (const Edge& edge : pieces) {
        const std::uint32_t from = indexOfPoint(edge.from);
        const std::uint32_t to = indexOfPoint(edge.to);
        if (from != to)
            startingEdges[std::min(from, to)].push_back({std::min(from, to), std::max(from, to), from < to ? 1 : -1});
    }
    SweepLine sweep(mesh, rule);
    for (std::uint32_t vertex = 0; vertex < startingEdges.size(); ++vertex)
        sweep.visit(vertex, std::move(startingEdges[vertex]));
    return mesh;
}

double FlatMesh::area() const {
    double twiceArea = 0;
    for (std::size_t i = 0; i < indices.size(); i += 3)
        twiceArea += leftOf(vertices[indices[i]], vertices[indices[i + 1]], vertices[indices[i + 2]]);
    return twiceArea / 2;
}

bool FlatMesh::contains(glm::dvec2 point) const {
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const glm::dvec2 a = vertices[indices[i]];
        const glm::dvec2 b = vertices[indices[i + 1]];
        const glm::dvec2 c = vertices[indices[i + 2]];
        // The tolerance stops a point on a shared edge from being rejected by both of its triangles.
        constexpr double tolerance = -1e-7;
        if (leftOf(a, b, point) >= tolerance && leftOf(b, c, point) >= tolerance && leftOf(c, a, point) >= tolerance)
            return true;
    }
    return false;
}

} // namespace wadwright
