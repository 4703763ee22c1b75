#include "core/geometry/surfaces/wall_extent.h"

#include <glm/common.hpp>

#include <algorithm>

namespace wadwright {
namespace {

/// Slopes that are meant to meet differ by less than this through rounding.
constexpr double heightTolerance = 1.0 / 4096;

bool isUnder(WallEdge low, WallEdge high) {
    return low.x <= high.x + heightTolerance && low.y <= high.y + heightTolerance;
}

std::vector<glm::dvec2> clipped(const std::vector<glm::dvec2>& corners, WallEdge edge, double keptSide) {
    const auto depthOf = [&](glm::dvec2 point) { return keptSide * (point.y - glm::mix(edge.x, edge.y, point.x)); };
    std::vector<glm::dvec2> kept;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const glm::dvec2 next = corners[(i + 1) % corners.size()];
        const double cornerDepth = depthOf(corners[i]);
        const double nextDepth = depthOf(next);
        if (cornerDepth >= -heightTolerance)
            kept.push_back(corners[i]);
        if (std::min(cornerDepth, nextDepth) < -heightTolerance && std::max(cornerDepth, nextDepth) > heightTolerance)
            kept.push_back(corners[i] + (next - corners[i]) * (cornerDepth / (cornerDepth - nextDepth)));
    }
    if (kept.size() < 3)
        kept.clear();
    return kept;
}

} // namespace

WallExtent& WallExtent::above(WallEdge edge) {
    if (isUnder(m_bottom, edge))
        m_bottom = edge;
    else if (!isUnder(edge, m_bottom))
        m_cuts.push_back({edge, 1});
    return *this;
}

WallExtent& WallExtent::below(WallEdge edge) {
    if (isUnder(edge, m_top))
        m_top = edge;
    else if (!isUnder(m_top, edge))
        m_cuts.push_back({edge, -1});
    return *this;
}

bool WallExtent::isEmpty() const {
    return isUnder(m_top, m_bottom) || (!isQuad() && corners().empty());
}

bool WallExtent::isQuad() const {
    return isUnder(m_top, m_bottom) || (m_cuts.empty() && isUnder(m_bottom, m_top));
}

WallEdge WallExtent::top() const {
    return isUnder(m_top, m_bottom) ? m_bottom : glm::max(m_top, m_bottom);
}

std::vector<glm::dvec2> WallExtent::corners() const {
    if (isUnder(m_top, m_bottom))
        return {};
    const double highest = std::max({m_top.x, m_top.y, m_bottom.x, m_bottom.y}) + 1;
    auto corners = clipped({{0, m_bottom.x}, {1, m_bottom.y}, {1, highest}, {0, highest}}, m_top, -1);
    for (const Cut& cut : m_cuts)
        corners = clipped(corners, cut.edge, cut.keptSide);
    return corners;
}

} // namespace wadwright
