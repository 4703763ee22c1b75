#pragma once

#include <QColor>
#include <QImage>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>

#include <vector>

namespace wadwright {

struct FillVertex {
    glm::vec2 position{};
    glm::u8vec4 colour{};

    friend bool operator==(const FillVertex&, const FillVertex&) = default;
};

/// A line with round caps, or a disc if both ends are the same point.
struct Stroke {
    glm::vec2 from{};
    glm::vec2 to{};
    float radius = 0;    ///< The radius in map units.
    float minRadius = 0; ///< The minimum radius on screen, in logical pixels.
    glm::u8vec4 colour{};

    friend bool operator==(const Stroke&, const Stroke&) = default;
};

struct TexturedVertex {
    glm::vec2 position{};
    glm::vec2 uv{};       ///< The texture repeats outside the range 0 to 1.
    glm::u8vec4 colour{}; ///< The texture is multiplied by this colour.

    friend bool operator==(const TexturedVertex&, const TexturedVertex&) = default;
};

/// Triangles that share one texture.
struct TexturedRun {
    QImage picture;
    std::vector<TexturedVertex> vertices;

    friend bool operator==(const TexturedRun&, const TexturedRun&) = default;
};

/// Shapes for the 2D view. Solid triangles are drawn first, then strokes, then textured triangles.
struct Map2dShapes {
    std::vector<FillVertex> fills;
    std::vector<Stroke> strokes;
    std::vector<TexturedRun> pictures;

    friend bool operator==(const Map2dShapes&, const Map2dShapes&) = default;
};

[[nodiscard]] inline glm::u8vec4 bytesOf(QColor colour) {
    return {colour.red(), colour.green(), colour.blue(), colour.alpha()};
}

} // namespace wadwright
