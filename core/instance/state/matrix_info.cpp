#include "core/instance/state/matrix_info.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>

namespace wadwright {

MatrixInfo MatrixInfo::of(const glm::mat4& matrix) {
    using enum State;
    constexpr double roundingError = 1e-5;
    const glm::dmat4 exact(matrix);
    const glm::dvec4 sums = exact[0] + exact[1] + exact[2] + exact[3];
    if (!std::isfinite(sums.x + sums.y + sums.z + sums.w))
        return {NotFinite};
    if (std::abs(exact[3].w - 1) > roundingError)
        return {BadLastRow};
    if (std::max({std::abs(exact[0].w), std::abs(exact[1].w), std::abs(exact[2].w)}) > roundingError)
        return {glm::length(glm::dvec3(exact[3])) <= roundingError ? Transposed : BadLastRow};

    const glm::dmat3 axes(exact);
    const glm::dvec3 squares(glm::dot(axes[0], axes[0]), glm::dot(axes[1], axes[1]), glm::dot(axes[2], axes[2]));
    if (squares == glm::dvec3(0))
        return {Hidden};
    // Two axes span a plane if the sine of their angle is above 10^-6. A small scale alone does not change that.
    const auto spanAPlane = [&](int a, int b) {
        const glm::dvec3 normal = glm::cross(axes[a], axes[b]);
        return glm::dot(normal, normal) > 1e-12 * squares[a] * squares[b];
    };
    if (!spanAPlane(0, 1) && !spanAPlane(0, 2) && !spanAPlane(1, 2))
        return {Singular};
    const auto scale = static_cast<float>(std::sqrt(std::max({squares.x, squares.y, squares.z})));
    return {Valid, glm::determinant(axes) < 0 ? -scale : scale};
}

} // namespace wadwright
