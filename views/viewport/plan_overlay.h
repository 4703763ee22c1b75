#pragma once

#include "core/geometry/plane_math.h"
#include "views/render/plan_shapes.h"

#include <QString>

#include <span>

namespace wadwright {

inline constexpr QColor planHoverColour{255, 176, 59};
inline constexpr QColor planDraftColour{112, 214, 255};

struct PlanLabel {
    glm::dvec2 at{};
    glm::dvec2 side{}; ///< The direction in which it stands off from the point; zero to be centred on it.
    QString text;

    friend bool operator==(const PlanLabel&, const PlanLabel&) = default;
};

/// What editing draws over the map at one zoom. Places are in map units, and widths in pixels.
struct PlanOverlay {
    double scale = 1; ///< Pixels a map unit.
    PlanShapes shapes;
    std::vector<PlanLabel> labels;

    void line(const Edge& edge, float width, QColor colour);
    void dot(glm::dvec2 point, float width, QColor colour) { line({point, point}, width, colour); }
    /// Marks the line's front.
    void tick(const Edge& edge, float width, QColor colour);
    void outline(std::span<const glm::dvec2> corners, float width, QColor colour);
    /// The corners are those of a convex shape.
    void fill(std::span<const glm::dvec2> corners, QColor colour, int alpha);
    /// To the left of the edge.
    void length(const Edge& edge);
};

/// With at most one decimal.
[[nodiscard]] QString unitsText(double units);

} // namespace wadwright
