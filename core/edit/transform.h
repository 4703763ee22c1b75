#pragma once

#include "core/map/map.h"

#include <glm/mat2x2.hpp>

namespace wadwright {

/// The unit vector at an angle in degrees. It is exact for quarter turns.
[[nodiscard]] glm::dvec2 headingOf(double degrees);
/// In degrees, from 0 to 360.
[[nodiscard]] double bearingOf(glm::dvec2 direction);

/// A move, a rotation, a scaling or a mirroring of the plane.
struct Transform {
    glm::dmat2 linear{1};
    glm::dvec2 shift{};

    [[nodiscard]] static Transform move(glm::dvec2 by) { return {.shift = by}; }
    /// Counter-clockwise.
    [[nodiscard]] static Transform rotate(glm::dvec2 centre, double degrees);
    [[nodiscard]] static Transform scale(glm::dvec2 centre, glm::dvec2 factors);
    [[nodiscard]] static Transform mirrorEastWest(glm::dvec2 centre) { return scale(centre, {-1, 1}); }
    [[nodiscard]] static Transform mirrorNorthSouth(glm::dvec2 centre) { return scale(centre, {1, -1}); }
    [[nodiscard]] Transform then(const Transform& next) const { return {next.linear * linear, next(shift)}; }

    [[nodiscard]] glm::dvec2 operator()(glm::dvec2 point) const { return linear * point + shift; }
    /// A thing's angle in degrees, afterwards. Stretching does not turn things.
    [[nodiscard]] int turned(int angle) const;
    /// The same for a speed or a direction, which keeps its length.
    [[nodiscard]] glm::dvec2 turned(glm::dvec2 vector) const;
    /// A normal or a gradient, afterwards: what gives the same dot product with a transformed vector.
    [[nodiscard]] glm::dvec2 normal(glm::dvec2 before) const;
    /// Negative if it mirrors.
    [[nodiscard]] double areaFactor() const { return linear[0][0] * linear[1][1] - linear[0][1] * linear[1][0]; }
    /// "Move", "Rotate", "Scale" or "Mirror".
    [[nodiscard]] std::string name() const;
};

} // namespace wadwright
