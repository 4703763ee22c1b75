#include "core/geometry/triangulate.h"

#include "core/geometry/split_crossings.h"

#include <algorithm>
#include <deque>
#include <memory>

namespace wadwright {
namespace {

/// The upper border of what has been triangulated between two neighbouring edges, from left to right. It rises to
/// its latest vertex and falls again, and no triangle can be cut from it without a new vertex.
using Chain = std::deque<std::uint32_t>;

struct SweepEdge {
    std::uint32_t low = 0; ///< Vertices are numbered in sweep order.
    std::uint32_t high = 0;
    int weight = 0;               ///< The change of winding across it, going east.
    int winding = 0;              ///< East of it.
    std::unique_ptr<Chain> chain; ///< East of it, if that is inside.
};

class Sweep {
public:
    Sweep(FlatMesh& mesh, FillRule rule) : m_mesh(mesh), m_rule(rule) {}

    /// `starting` are the edges whose low end is `vertex`.
    void visit(std::uint32_t vertex, std::vector<SweepEdge> starting) {
        const auto [first, last] = touching(vertex);
        SweepEdge* west = first == m_active.begin() ? nullptr : &*(first - 1);
        std::unique_ptr<Chain> east = first == last ? split(west) : std::move((last - 1)->chain);
        if (west && west->chain)
            extendEast(*west->chain, vertex);
        if (east)
            extendWest(*east, vertex);
        for (auto edge = first; edge != last; ++edge) {
            if (edge->chain)
                extendWest(*edge->chain, vertex);
            if (edge->high > vertex)
                starting.push_back({vertex, edge->high, edge->weight});
        }

        // By angle, which unlike leftOf is a strict order under rounding too.
        std::ranges::sort(starting, {}, [&](const SweepEdge& edge) {
            const glm::dvec2 along = point(edge.high) - point(vertex);
            return along.x / (std::abs(along.x) + along.y);
        });
        int winding = west ? west->winding : 0;
        for (SweepEdge& edge : starting) {
            edge.winding = winding += edge.weight;
            if (&edge != &starting.back() && (m_rule == FillRule::EvenOdd ? winding % 2 != 0 : winding > 0))
                edge.chain = std::make_unique<Chain>(Chain{vertex});
        }
        if (!starting.empty())
            starting.back().chain = std::move(east);
        else if (west && west->chain && east)
            west->chain->insert(west->chain->end(), east->begin() + 1, east->end());
        m_active.insert(m_active.erase(first, last), std::move_iterator(starting.begin()),
                        std::move_iterator(starting.end()));
    }

private:
    using Active = std::vector<SweepEdge>;

    [[nodiscard]] glm::dvec2 point(std::uint32_t vertex) const { return m_mesh.vertices[vertex]; }

    /// The active edges that end at the vertex or run through it; if there are none, the place for its own.
    std::pair<Active::iterator, Active::iterator> touching(std::uint32_t vertex) {
        const auto side = [&](const SweepEdge& edge) {
            return edge.high == vertex ? 0.0 : leftOf(point(edge.low), point(edge.high), point(vertex));
        };
        const auto first = std::ranges::find_if(m_active, [&](const SweepEdge& edge) { return side(edge) >= 0; });
        auto last = first;
        for (auto edge = first; edge != m_active.end(); ++edge)
            if (edge->high == vertex || (edge == last && side(*edge) == 0))
                last = edge + 1;
        return {first, last};
    }

    /// A vertex within an area parts its chain at the latest vertex, which it always sees.
    static std::unique_ptr<Chain> split(SweepEdge* west) {
        if (!west || !west->chain)
            return nullptr;
        const auto latest = std::ranges::max_element(*west->chain);
        auto east = std::make_unique<Chain>(latest, west->chain->end());
        west->chain->erase(latest + 1, west->chain->end());
        return east;
    }

    bool cut(std::uint32_t west, std::uint32_t east, std::uint32_t vertex) {
        if (leftOf(point(west), point(east), point(vertex)) <= 0)
            return false;
        m_mesh.indices.insert(m_mesh.indices.end(), {west, east, vertex});
        return true;
    }

    void extendWest(Chain& chain, std::uint32_t vertex) {
        while (chain.size() > 1 && cut(chain[0], chain[1], vertex))
            chain.pop_front();
        chain.push_front(vertex);
    }

    void extendEast(Chain& chain, std::uint32_t vertex) {
        while (chain.size() > 1 && cut(chain[chain.size() - 2], chain.back(), vertex))
            chain.pop_back();
        chain.push_back(vertex);
    }

    FlatMesh& m_mesh;
    FillRule m_rule;
    Active m_active; ///< From west to east.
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

    const auto numberOf = [&](glm::dvec2 point) {
        return static_cast<std::uint32_t>(std::ranges::lower_bound(mesh.vertices, point, SweepOrder{}) -
                                          mesh.vertices.begin());
    };
    std::vector<std::vector<SweepEdge>> starting(mesh.vertices.size());
    for (const Edge& edge : pieces) {
        const std::uint32_t from = numberOf(edge.from);
        const std::uint32_t to = numberOf(edge.to);
        if (from != to)
            starting[std::min(from, to)].push_back({std::min(from, to), std::max(from, to), from < to ? 1 : -1});
    }
    Sweep sweep(mesh, rule);
    for (std::uint32_t vertex = 0; vertex < starting.size(); ++vertex)
        sweep.visit(vertex, std::move(starting[vertex]));
    return mesh;
}

double FlatMesh::area() const {
    double twice = 0;
    for (std::size_t i = 0; i < indices.size(); i += 3)
        twice += leftOf(vertices[indices[i]], vertices[indices[i + 1]], vertices[indices[i + 2]]);
    return twice / 2;
}

bool FlatMesh::contains(glm::dvec2 point) const {
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const glm::dvec2 a = vertices[indices[i]];
        const glm::dvec2 b = vertices[indices[i + 1]];
        const glm::dvec2 c = vertices[indices[i + 2]];
        // The slack keeps a point on an inner edge from falling between both its triangles.
        constexpr double slack = -1e-7;
        if (leftOf(a, b, point) >= slack && leftOf(b, c, point) >= slack && leftOf(c, a, point) >= slack)
            return true;
    }
    return false;
}

} // namespace wadwright
