#pragma once

#include <QColor>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>

#include <vector>

namespace wadwright {

struct FillVertex {
    glm::vec2 position{};
    glm::u8vec4 colour{};

    friend bool operator==(const FillVertex&, const FillVertex&) = default;
};

/// A line with round ends, or a disc if both ends are one point.
struct Stroke {
    glm::vec2 from{};
    glm::vec2 to{};
    float radius = 0;      ///< In map units.
    float leastRadius = 0; ///< In logical pixels.
    glm::u8vec4 colour{};

    friend bool operator==(const Stroke&, const Stroke&) = default;
};

/// One layer of the 2D view: triangles, then strokes over them.
struct PlanShapes {
    std::vector<FillVertex> fills;
    std::vector<Stroke> strokes;

    friend bool operator==(const PlanShapes&, const PlanShapes&) = default;
};

[[nodiscard]] inline glm::u8vec4 bytesOf(QColor colour) {
    return {colour.red(), colour.green(), colour.blue(), colour.alpha()};
}

} // namespace wadwright
