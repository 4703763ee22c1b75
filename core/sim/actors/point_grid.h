#pragma once

#include "core/base/box.h"

#include <cstdint>
#include <unordered_map>
#include <vector>

namespace wadwright {

/// A spatial hash grid of points with ids. Unlike in a BoxIndex, moving a point a short distance costs almost nothing.
class PointGrid {
public:
    void insert(std::uint32_t id, glm::dvec2 point);
    /// `point` must be the current position of `id`.
    void remove(std::uint32_t id, glm::dvec2 point);
    void move(std::uint32_t id, glm::dvec2 from, glm::dvec2 to);
    /// Returns the ids of all points in the box, and possibly some near it, in no particular order.
    [[nodiscard]] std::vector<std::uint32_t> around(const Box2& box) const;

private:
    std::unordered_map<std::int64_t, std::vector<std::uint32_t>> m_cells;
};

} // namespace wadwright
