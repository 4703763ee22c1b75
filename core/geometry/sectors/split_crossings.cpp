#include "core/geometry/sectors/split_crossings.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace wadwright {
namespace {

std::optional<glm::dvec2> roundedCrossing(const Edge& a, const Edge& b) {
    // Round to a fine grid, so that three edges through one point all get the same crossing.
    constexpr double grid = 65536;
    return crossingOf(a, b).transform([](glm::dvec2 point) { return glm::round(point * grid) / grid; });
}

} // namespace

std::vector<Edge> splitCrossings(std::span<const Edge> edges) {
    std::vector<Edge> sorted(edges.begin(), edges.end());
    const auto south = [](const Edge& edge) { return std::min(edge.from.y, edge.to.y); };
    std::ranges::stable_sort(sorted, {}, south);

    std::vector<std::vector<glm::dvec2>> cuts(sorted.size());
    std::size_t crossingsLeft = 4 * sorted.size() + 1024;
    for (std::size_t i = 0; i < sorted.size(); ++i) {
        const double north = std::max(sorted[i].from.y, sorted[i].to.y);
        for (std::size_t j = i + 1; j < sorted.size() && south(sorted[j]) < north && crossingsLeft > 0; ++j) {
            if (const auto point = roundedCrossing(sorted[i], sorted[j])) {
                cuts[i].push_back(*point);
                cuts[j].push_back(*point);
                --crossingsLeft;
            }
        }
    }

    std::vector<Edge> pieces;
    pieces.reserve(sorted.size());
    for (std::size_t i = 0; i < sorted.size(); ++i) {
        glm::dvec2 from = sorted[i].from;
        std::ranges::sort(cuts[i], {}, [from](glm::dvec2 point) { return glm::distance(from, point); });
        for (const glm::dvec2 point : cuts[i])
            pieces.push_back({std::exchange(from, point), point});
        pieces.push_back({from, sorted[i].to});
    }
    return pieces;
}

} // namespace wadwright
