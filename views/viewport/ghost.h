#pragma once

#include "core/edit/selection.h"
#include "core/edit/transform.h"
#include "views/viewport/plan_overlay.h"

namespace wadwright {

/// The outline of what is about to be transformed or pasted, where it lay at first.
struct Ghost {
    struct Line {
        Edge edge;
        bool startMoves = true;
        bool endMoves = true;
    };

    std::vector<Line> lines;
    std::vector<glm::dvec2> vertices;
    std::vector<glm::dvec2> things;
    std::vector<VertexId> moving; ///< The map's vertices that nothing should snap to, in order.
    Box2 bounds;

    [[nodiscard]] static Ghost of(const MapIndex& index, const Selection& selection);
    [[nodiscard]] static Ghost of(const Map& clipping);

    /// The vertex that the transform brings nearest to the point, or if there is none the thing; untransformed.
    [[nodiscard]] glm::dvec2 anchorNear(glm::dvec2 point, const Transform& transform) const;
    /// One of the grid's points at which it was tied to the grid, if there is any.
    [[nodiscard]] std::optional<glm::dvec2> pointOnGrid(double grid) const;
    void draw(PlanOverlay& overlay, const Transform& transform) const;
};

} // namespace wadwright
