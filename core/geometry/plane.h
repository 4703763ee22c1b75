#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

namespace wadwright {

/// The slope of a floor or ceiling, as an offset from the sector's nominal height. Because it is an offset, a sloped
/// floor keeps its shape when it moves as a lift.
struct Slope {
    glm::dvec2 gradient{};
    double base = 0; ///< The offset at the map's origin.

    [[nodiscard]] double at(glm::dvec2 point) const { return base + glm::dot(gradient, point); }
    friend bool operator==(const Slope&, const Slope&) = default;
};

struct Plane {
    double height = 0; ///< The sector's nominal height, to which wall textures are pegged.
    Slope slope;

    [[nodiscard]] double at(glm::dvec2 point) const { return height + slope.at(point); }
};

struct Planes {
    Plane floor;
    Plane ceiling;
};

} // namespace wadwright
