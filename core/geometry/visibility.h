#pragma once

// What a camera can see, without the map's nodes. A walk spreads from the camera's sector through open two-sided
// lines, nearest first, and passes a line only if the walls nearer than it leave some of it uncovered. It costs
// O(n log n) in the sides of the sectors that it finds. Where walls cannot be trusted to hide anything (outside the
// map, half inside a wall, in sight of a broken sector), every sector in the frustum counts.

#include "core/geometry/camera.h"
#include "core/geometry/floor_plan.h"
#include "core/geometry/horizon.h"

namespace wadwright {

/// Whether the camera is between a floor and its ceiling. From anywhere else, the sky's walls would only be in the way.
[[nodiscard]] bool isInside(const Map& map, const FloorPlan& plan, const Camera& camera);

class Visibility {
public:
    Visibility(const Map& map, const FloorPlan& plan, const Camera& camera, float aspect);

    /// From near to far.
    [[nodiscard]] std::span<const std::uint32_t> sectors() const { return m_sectors; }
    /// False only if nothing of the box can show.
    [[nodiscard]] bool maySee(const Box3& box) const;
    /// False if it fell back on the frustum.
    [[nodiscard]] bool walked() const { return m_horizon.has_value(); }

private:
    glm::dvec2 m_eye;
    Frustum m_frustum;
    std::vector<std::uint32_t> m_sectors;
    std::optional<Horizon> m_horizon;
};

} // namespace wadwright
