#pragma once

#include "core/geometry/math_2d.h"
#include "views/render/map2d/map2d_shapes.h"

#include <QString>

#include <span>

namespace wadwright {

inline constexpr QColor map2dSelectionColour{255, 92, 200};
inline constexpr QColor map2dEnemyColour{255, 105, 97};
inline constexpr QColor map2dHoverColour{255, 176, 59};
inline constexpr QColor map2dPreviewColour{112, 214, 255};

struct Map2dLabel {
    glm::dvec2 at{};
    glm::dvec2 side{}; ///< The direction in which the text is offset from the point. Zero centres it on the point.
    QString text;

    friend bool operator==(const Map2dLabel&, const Map2dLabel&) = default;
};

/// Collects the shapes and labels that the editing tools draw over the map at one zoom. Positions are in map units, and
/// widths are in pixels.
struct Map2dOverlay {
    double scale = 1; ///< Pixels per map unit.
    Map2dShapes shapes;
    std::vector<Map2dLabel> labels;

    void drawLine(const Edge& edge, float width, QColor colour);
    void drawDot(glm::dvec2 point, float width, QColor colour) { drawLine({point, point}, width, colour); }
    /// Draws the tick that marks a line's front side.
    void drawFrontTick(const Edge& edge, float width, QColor colour);
    void drawOutline(std::span<const glm::dvec2> corners, float width, QColor colour);
    /// `corners` must form a convex polygon.
    void fillPolygon(std::span<const glm::dvec2> corners, QColor colour, int alpha);
    /// Adds a label with the edge's length, on its left side.
    void drawLengthLabel(const Edge& edge);
};

/// Formats a number of map units with at most one decimal place.
[[nodiscard]] QString unitsText(double units);

} // namespace wadwright
