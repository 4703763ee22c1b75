#include "core/instance/validation/entity_match.h"

#include "core/base/text.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace wadwright {
namespace {

constexpr double floatStep = std::numeric_limits<float>::epsilon();
/// How far an axis may differ from the declared one: in radians for its direction, and as a share for its length.
constexpr float axisTolerance = 0.003F;

glm::vec3 lengthsOf(const glm::mat3& axes) {
    return {glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
}

float largestOf(glm::vec3 numbers) {
    return std::max({std::abs(numbers.x), std::abs(numbers.y), std::abs(numbers.z)});
}

/// Returns how close an axis must be to its previous value to count as not updated, when the entity's axis has changed
/// by `step`. For a small step this is less than the usual tolerance, within which a slow entity's interpolation
/// begins.
float toleranceAtStart(double step) {
    return std::clamp(static_cast<float>(0.002 * step), 1e-5F, axisTolerance);
}

/// Without a declared scale, the axes may be mirrored along any axis. Reversing two of them is a rotation.
bool isRotation(const glm::mat3& axes, glm::quat rotation, const std::optional<glm::vec3>& scale,
                float tolerance = axisTolerance) {
    const glm::mat3 expected = glm::mat3_cast(glm::normalize(rotation));
    const glm::vec3 lengths = lengthsOf(axes);
    int reversed = 0;
    for (int axis = 0; axis < 3; ++axis) {
        if (lengths[axis] <= 1e-6F * largestOf(lengths))
            continue;
        const bool isReversed = scale ? (*scale)[axis] < 0 : glm::dot(axes[axis], expected[axis]) < 0;
        reversed += isReversed ? 1 : 0;
        if (!(glm::distance(axes[axis] / lengths[axis], isReversed ? -expected[axis] : expected[axis]) <= tolerance))
            return false;
    }
    return scale || reversed != 2;
}

bool isScaleBetween(const glm::mat3& axes, glm::vec3 from, glm::vec3 to, float tolerance = axisTolerance) {
    const glm::vec3 lengths = lengthsOf(axes);
    const float roundingError = 1e-6F * std::max(largestOf(from), largestOf(to));
    for (int axis = 0; axis < 3; ++axis) {
        const float shortest = from[axis] * to[axis] < 0 ? 0 : std::min(std::abs(from[axis]), std::abs(to[axis]));
        const float longest = std::max(std::abs(from[axis]), std::abs(to[axis]));
        const bool isBetween = lengths[axis] >= shortest * (1 - tolerance) - roundingError &&
                               lengths[axis] <= longest * (1 + tolerance) + roundingError;
        if (!isBetween)
            return false;
    }
    const double volume = glm::determinant(glm::dmat3(axes));
    return volume * from.x * from.y * from.z >= 0 || volume * to.x * to.y * to.z >= 0;
}

double angleBetween(glm::quat a, glm::quat b) {
    const glm::dquat difference = glm::conjugate(glm::normalize(glm::dquat(a))) * glm::normalize(glm::dquat(b));
    return 2 * std::atan2(glm::length(glm::dvec3(difference.x, difference.y, difference.z)), std::abs(difference.w));
}

/// Returns the rotation of the axes, after the signs of the entity's scale are taken out.
glm::quat rotationOf(glm::mat3 axes, const LiveEntity& entity) {
    const glm::vec3 signs = entity.scale.value_or(glm::vec3(glm::determinant(axes) < 0 ? -1 : 1, 1, 1));
    const glm::vec3 lengths = lengthsOf(axes);
    for (int axis = 0; axis < 3; ++axis)
        axes[axis] /= std::copysign(lengths[axis], signs[axis]);
    for (int axis = 0; axis < 3; ++axis)
        if (lengths[axis] == 0)
            axes[axis] = glm::cross(axes[(axis + 1) % 3], axes[(axis + 2) % 3]);
    return glm::quat_cast(axes);
}

/// Some engines interpolate the elements of two matrices, which shortens the axes on the way.
bool isBlendOfMatrices(const glm::mat3& axes, const LiveEntity& entity, const MatchRules& rules) {
    const auto axesOf = [](glm::quat rotation, glm::vec3 scale) {
        const glm::mat3 turned = glm::mat3_cast(glm::normalize(rotation));
        return glm::mat3(turned[0] * scale.x, turned[1] * scale.y, turned[2] * scale.z);
    };
    const auto dot = [](const glm::mat3& a, const glm::mat3& b) {
        return glm::dot(a[0], b[0]) + glm::dot(a[1], b[1]) + glm::dot(a[2], b[2]);
    };
    const glm::vec3 scale = entity.scale.value_or(glm::vec3(1));
    const glm::mat3 from = axesOf(entity.previousRotation, entity.previousScale);
    const glm::mat3 step = axesOf(*entity.rotation, scale) - from;
    const float share = std::clamp(dot(axes - from, step) / dot(step, step), 0.0F, 1.0F);
    const float tolerance = axisTolerance * largestOf(scale);
    return largestOf(lengthsOf(axes - from - step * share)) <= tolerance &&
           (rules.isInterpolated ||
            largestOf(lengthsOf(axes - from)) >
                toleranceAtStart(largestOf(lengthsOf(step)) / largestOf(scale)) * largestOf(scale));
}

} // namespace

DrawnPosition DrawnPosition::of(const glm::mat4& matrix, const std::optional<glm::mat4>& parent) {
    if (!parent)
        return {matrix[3]};
    const glm::dmat4 exact(*parent);
    const glm::dvec4 local(matrix[3]);
    // Each product has the rounding errors of two floats and of the engine's arithmetic. The translation has only its
    // own.
    const glm::dvec3 terms = glm::abs(exact[0] * local.x) + glm::abs(exact[1] * local.y) +
                             glm::abs(exact[2] * local.z) + glm::abs(exact[3]) / 4.0;
    return {glm::vec3(exact * local), 2 * floatStep * std::max({terms.x, terms.y, terms.z})};
}

double toleranceAt(double coordinate, const MatchRules& rules) {
    return rules.tolerance ? *rules.tolerance * (1 + floatStep) + floatStep * std::abs(coordinate)
                           : 0.001 + 0.00001 * std::abs(coordinate);
}

bool isAt(const DrawnPosition& drawn, glm::vec3 position, const MatchRules& rules) {
    for (int axis = 0; axis < 3; ++axis) {
        const double expected = position[axis];
        if (!std::isfinite(expected) ||
            !(std::abs(drawn.point[axis] - expected) <= toleranceAt(expected, rules) + drawn.roundingError))
            return false;
    }
    return true;
}

bool isOnTheWay(const DrawnPosition& drawn, const LiveEntity& entity, const MatchRules& rules) {
    if (!entity.previousAt)
        return false;
    // These are the first and the last share of the way at which every axis so far is within the tolerance.
    double first = 0;
    double last = 1;
    for (int axis = 0; axis < 3; ++axis) {
        const double from = (*entity.previousAt)[axis];
        const double step = entity.at[axis] - from;
        const double offset = drawn.point[axis] - from;
        const double tolerance = toleranceAt(drawn.point[axis], rules) + drawn.roundingError;
        if (!std::isfinite(step + offset) || (step == 0 && std::abs(offset) > tolerance))
            return false;
        if (step != 0) {
            first = std::max(first, offset / step - tolerance / std::abs(step));
            last = std::min(last, offset / step + tolerance / std::abs(step));
        }
    }
    if (first > last || rules.isInterpolated || !isAt(drawn, *entity.previousAt, rules))
        return first <= last;
    // The slot is close to the previous position. Unless the engine has said that it is inexact, a slow entity's slot
    // has been updated if it has left that position by more than rounding explains.
    const double covered = largestOf(drawn.point - *entity.previousAt);
    return !rules.tolerance && covered > 1e-4 * largestOf(entity.at - *entity.previousAt) +
                                             8 * floatStep * largestOf(drawn.point) + drawn.roundingError;
}

bool hasRotationOf(const glm::mat3& axes, const LiveEntity& entity, const MatchRules& rules) {
    if (!entity.rotation || isRotation(axes, *entity.rotation, entity.scale))
        return true;
    if (!entity.previousAt || entity.previousRotation == *entity.rotation)
        return false;
    const double step = angleBetween(entity.previousRotation, *entity.rotation);
    if (isRotation(axes, entity.previousRotation, entity.scale, toleranceAtStart(step)))
        return rules.isInterpolated;
    const glm::quat drawn = rotationOf(axes, entity);
    return angleBetween(entity.previousRotation, drawn) + angleBetween(drawn, *entity.rotation) <= step + axisTolerance;
}

bool hasScaleOf(const glm::mat3& axes, const LiveEntity& entity, const MatchRules& rules) {
    if (!entity.scale || isScaleBetween(axes, *entity.scale, *entity.scale))
        return true;
    return entity.previousAt && isScaleBetween(axes, entity.previousScale, *entity.scale) &&
           (rules.isInterpolated || !isScaleBetween(axes, entity.previousScale, entity.previousScale,
                                                    toleranceAtStart(largestOf(*entity.scale - entity.previousScale) /
                                                                     largestOf(entity.previousScale))));
}

bool hasAxesOf(const glm::mat3& axes, const LiveEntity& entity, const MatchRules& rules) {
    return (hasRotationOf(axes, entity, rules) && hasScaleOf(axes, entity, rules)) ||
           (entity.rotation && entity.previousAt && isBlendOfMatrices(axes, entity, rules));
}

std::string describeMismatch(const glm::mat3& axes, const LiveEntity& entity, const MatchRules& rules) {
    std::string text;
    if (!hasRotationOf(axes, entity, rules)) {
        const double angle = angleBetween(rotationOf(axes, entity), *entity.rotation);
        text = angle > axisTolerance / 2
                   ? formatted("a rotation that is {:.3g}° from the declared one", glm::degrees(angle))
                   : "axes that are skewed or mirrored, unlike the declared ones";
    }
    if (!hasScaleOf(axes, entity, rules)) {
        const glm::vec3 lengths = lengthsOf(axes);
        text += formatted("{}{}the scale ({:.4g}, {:.4g}, {:.4g}) in place of the declared {}",
                          text.empty() ? "" : " and ", glm::determinant(axes) < 0 ? "mirrored axes and " : "",
                          lengths.x, lengths.y, lengths.z, formatPoint(*entity.scale));
    }
    return text;
}

} // namespace wadwright
