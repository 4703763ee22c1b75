#pragma once

// Portal-based visibility that does not need the map's BSP nodes. The traversal spreads from the camera's sector
// through open two-sided lines, nearest first, and passes a line only if nearer walls leave part of it unoccluded. It
// costs O(n log n) for the n sides of the sectors that it finds. When walls cannot be trusted as occluders (the camera
// is outside the map, partly inside a wall, or can see an invalid sector), it falls back to frustum culling.

#include "core/geometry/sectors/sector_geometry.h"
#include "core/geometry/visibility/angle_clipper.h"
#include "core/geometry/visibility/camera.h"

namespace wadwright {

/// Returns whether the camera is between a sector's floor and ceiling. From anywhere else, sky walls would only block
/// the view.
[[nodiscard]] bool isInside(const Map& map, const SectorGeometry& geometry, const Camera& camera);

class Visibility {
public:
    Visibility(const Map& map, const SectorGeometry& geometry, const Camera& camera, float aspect);

    /// Returns the indices of the visible sectors, from near to far.
    [[nodiscard]] std::span<const std::uint32_t> sectors() const { return m_sectors; }
    /// Returns false only if no part of the box can be visible.
    [[nodiscard]] bool maySee(const Box3& box) const;
    /// Returns false if it fell back to frustum culling.
    [[nodiscard]] bool usedPortals() const { return m_clipper.has_value(); }

private:
    glm::dvec2 m_eye;
    Frustum m_frustum;
    std::vector<std::uint32_t> m_sectors;
    std::optional<AngleClipper> m_clipper;
};

} // namespace wadwright
