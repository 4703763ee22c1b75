#pragma once

// Tells whether the transform that a slot is drawn with is that of an entity. See docs/faults.md.

#include "core/instance/validation/validation_input.h"

namespace wadwright {

/// Where a slot places its mesh in the world.
struct DrawnPosition {
    glm::vec3 point{};
    double roundingError = 0; ///< How far a parent's matrix may have shifted the point by rounding alone.

    [[nodiscard]] static DrawnPosition of(const glm::mat4& matrix, const std::optional<glm::mat4>& parent);
};

/// Returns how far a drawn coordinate may be from an entity's.
[[nodiscard]] double toleranceAt(double coordinate, const MatchRules& rules);

/// Returns whether each coordinate is within the tolerance of `position`.
[[nodiscard]] bool isAt(const DrawnPosition& drawn, glm::vec3 position, const MatchRules& rules);
/// Returns whether the position is one that interpolating from the entity's previous position can give.
[[nodiscard]] bool isOnTheWay(const DrawnPosition& drawn, const LiveEntity& entity, const MatchRules& rules);

// These return true if the entity has not declared its rotation or its scale.
[[nodiscard]] bool hasRotationOf(const glm::mat3& axes, const LiveEntity& entity, const MatchRules& rules);
[[nodiscard]] bool hasScaleOf(const glm::mat3& axes, const LiveEntity& entity, const MatchRules& rules);
/// Returns whether the axes have the entity's rotation and scale, or are a blend of its last two matrices.
[[nodiscard]] bool hasAxesOf(const glm::mat3& axes, const LiveEntity& entity, const MatchRules& rules);
/// Says how the axes differ from what the entity declared.
[[nodiscard]] std::string describeMismatch(const glm::mat3& axes, const LiveEntity& entity, const MatchRules& rules);

} // namespace wadwright
