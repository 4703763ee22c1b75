#pragma once

// UDMF's plane equations, floorplane_a to _d and ceilingplane_a to _d.

#include "core/map/map.h"

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

namespace wadwright {

/// The plane of all points p for which dot(normal, p) + distance = 0.
struct PlaneEquation {
    glm::dvec3 normal{0, 0, 1};
    double distance = 0;

    [[nodiscard]] double heightAt(glm::dvec2 point) const {
        return -(glm::dot(glm::dvec2(normal), point) + distance) / normal.z;
    }
};

[[nodiscard]] const std::array<std::string_view, 4>& equationKeysOf(bool isCeiling);

/// Reads the equation as GZDoom does: all four terms are required, and the normal is normalised while the fourth term
/// is left unscaled. Returns nothing for a vertical plane.
[[nodiscard]] std::optional<PlaneEquation> planeEquationOf(const Sector& sector, bool isCeiling);

} // namespace wadwright
