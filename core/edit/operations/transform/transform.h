#pragma once

#include "core/map/map.h"

#include <glm/mat2x2.hpp>

namespace wadwright {

/// Returns the unit vector for an angle in degrees. The result is exact for multiples of 90 degrees.
[[nodiscard]] glm::dvec2 directionOfAngle(double degrees);
/// Returns the angle of a direction in degrees, from 0 to 360.
[[nodiscard]] double angleOfDirection(glm::dvec2 direction);

/// A 2D affine transform: a move, rotation, scaling or mirroring. It maps a point to `linear * point + shift`.
struct Transform {
    glm::dmat2 linear{1};
    glm::dvec2 shift{};

    [[nodiscard]] static Transform move(glm::dvec2 delta) { return {.shift = delta}; }
    /// Positive angles rotate counter-clockwise.
    [[nodiscard]] static Transform rotate(glm::dvec2 centre, double degrees);
    [[nodiscard]] static Transform scale(glm::dvec2 centre, glm::dvec2 factors);
    [[nodiscard]] static Transform mirrorEastWest(glm::dvec2 centre) { return scale(centre, {-1, 1}); }
    [[nodiscard]] static Transform mirrorNorthSouth(glm::dvec2 centre) { return scale(centre, {1, -1}); }
    [[nodiscard]] Transform then(const Transform& next) const { return {next.linear * linear, next(shift)}; }

    [[nodiscard]] glm::dvec2 operator()(glm::dvec2 point) const { return linear * point + shift; }
    /// Transforms a thing's angle in degrees. Scaling along the axes does not change the angle.
    [[nodiscard]] int applyToDirection(int angle) const;
    /// Transforms a velocity or a direction in the same way as an angle, and keeps its length.
    [[nodiscard]] glm::dvec2 applyToDirection(glm::dvec2 vector) const;
    /// Transforms a normal or a gradient, so that its dot product with any transformed vector stays the same.
    [[nodiscard]] glm::dvec2 normal(glm::dvec2 before) const;
    /// Returns the factor by which areas are scaled. It is negative if the transform mirrors.
    [[nodiscard]] double determinant() const { return linear[0][0] * linear[1][1] - linear[0][1] * linear[1][0]; }
    /// Returns the name for the undo step: "Move", "Rotate", "Scale" or "Mirror".
    [[nodiscard]] std::string name() const;
};

} // namespace wadwright
