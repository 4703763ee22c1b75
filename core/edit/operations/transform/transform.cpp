#include "core/edit/operations/transform/transform.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

namespace wadwright {
namespace {

Transform around(glm::dvec2 centre, const glm::dmat2& linear) {
    return {linear, centre - linear * centre};
}

bool keepsAxes(const glm::dmat2& linear) {
    return linear[0][1] == 0 && linear[1][0] == 0;
}

} // namespace

glm::dvec2 directionOfAngle(double degrees) {
    const glm::dvec2 direction(std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)));
    return std::fmod(degrees, 90) == 0 ? glm::round(direction) : direction;
}

double angleOfDirection(glm::dvec2 direction) {
    return std::fmod(glm::degrees(std::atan2(direction.y, direction.x)) + 360, 360);
}

Transform Transform::rotate(glm::dvec2 centre, double degrees) {
    const glm::dvec2 east = directionOfAngle(degrees);
    return around(centre, {east, {-east.y, east.x}});
}

Transform Transform::scale(glm::dvec2 centre, glm::dvec2 factors) {
    return around(centre, {factors.x, 0, 0, factors.y});
}

int Transform::applyToDirection(int angle) const {
    if (keepsAxes(linear) && linear[0][0] > 0 && linear[1][1] > 0)
        return angle;
    return static_cast<int>(std::lround(angleOfDirection(applyToDirection(directionOfAngle(angle))))) % 360;
}

glm::dvec2 Transform::applyToDirection(glm::dvec2 vector) const {
    if (keepsAxes(linear) || vector == glm::dvec2(0))
        return glm::sign(glm::dvec2(linear[0][0], linear[1][1])) * vector;
    return glm::normalize(linear * vector) * glm::length(vector);
}

glm::dvec2 Transform::normal(glm::dvec2 before) const {
    return before * glm::inverse(linear);
}

std::string Transform::name() const {
    if (linear == glm::dmat2(1))
        return "Move";
    if (determinant() < 0)
        return "Mirror";
    return keepsAxes(linear) && linear[0][0] > 0 ? "Scale" : "Rotate";
}

} // namespace wadwright
