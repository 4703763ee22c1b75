#pragma once

#include <glm/common.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vector_relational.hpp>

#include <limits>

namespace wadwright {

/// An axis-aligned bounding box. It is empty until a point is added.
template <class Point>
struct Box {
    using Scalar = Point::value_type;

    Point low{std::numeric_limits<Scalar>::max()};
    Point high{std::numeric_limits<Scalar>::lowest()};

    void add(Point point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    [[nodiscard]] bool empty() const { return low.x > high.x; }
    [[nodiscard]] Point size() const { return high - low; }
    [[nodiscard]] Point centre() const { return (low + high) / Scalar{2}; }
    [[nodiscard]] bool contains(Point point) const {
        return glm::all(glm::lessThanEqual(low, point)) && glm::all(glm::lessThanEqual(point, high));
    }
};

using Box2 = Box<glm::dvec2>;
using Box3 = Box<glm::vec3>;

/// Returns the bounding box of `box` after it has been transformed by an affine matrix.
[[nodiscard]] inline Box3 transformed(const Box3& box, const glm::mat4& matrix) {
    const glm::vec3 centre(matrix * glm::vec4(box.centre(), 1));
    glm::vec3 halfSize{};
    for (int axis = 0; axis < 3; ++axis)
        halfSize += glm::abs(glm::vec3(matrix[axis])) * box.size()[axis] / 2.0F;
    return {centre - halfSize, centre + halfSize};
}

} // namespace wadwright
