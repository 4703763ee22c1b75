#include "core/edit/transform.h"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

namespace wadwright {
namespace {

Transform around(glm::dvec2 centre, const glm::dmat2& linear) {
    return {linear, centre - linear * centre};
}

glm::dvec2 heading(double degrees) {
    const glm::dvec2 direction(std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)));
    return std::fmod(degrees, 90) == 0 ? glm::round(direction) : direction;
}

bool keepsAxes(const glm::dmat2& linear) {
    return linear[0][1] == 0 && linear[1][0] == 0;
}

} // namespace

Transform Transform::rotate(glm::dvec2 centre, double degrees) {
    const glm::dvec2 east = heading(degrees);
    return around(centre, {east, {-east.y, east.x}});
}

Transform Transform::scale(glm::dvec2 centre, glm::dvec2 factors) {
    return around(centre, {factors.x, 0, 0, factors.y});
}

int Transform::turned(int angle) const {
    const glm::dmat2 turn = keepsAxes(linear) ? glm::dmat2(glm::sign(linear[0]), glm::sign(linear[1])) : linear;
    if (turn == glm::dmat2(1))
        return angle;
    const glm::dvec2 direction = turn * heading(angle);
    return static_cast<int>(std::lround(glm::degrees(std::atan2(direction.y, direction.x))) + 360) % 360;
}

std::string Transform::name() const {
    if (linear == glm::dmat2(1))
        return "Move";
    if (areaFactor() < 0)
        return "Mirror";
    return keepsAxes(linear) && linear[0][0] > 0 ? "Scale" : "Rotate";
}

} // namespace wadwright
