#pragma once

#include "core/edit/operations/transform/transform.h"
#include "core/edit/selection/selection.h"
#include "views/map2d/map2d_overlay.h"
#include "views/map2d/tools/gesture.h"

namespace wadwright {

/// The preview outline of the elements that are being transformed or pasted. It stores their original positions.
struct TransformPreview {
    struct Line {
        Edge edge;
        bool startMoves = true;
        bool endMoves = true;
    };

    std::vector<Line> lines;
    std::vector<glm::dvec2> vertices;
    std::vector<glm::dvec2> things;
    std::vector<VertexId> moving; ///< The map's vertices that move, sorted. Nothing should snap to them.
    Box2 bounds;

    [[nodiscard]] static TransformPreview of(const MapIndex& index, const Selection& selection);
    [[nodiscard]] static TransformPreview of(const Map& copied);

    /// Returns the original position of the vertex that `transform` brings nearest to `point`. It uses things if there
    /// are no vertices.
    [[nodiscard]] glm::dvec2 anchorNear(glm::dvec2 point, const Transform& transform) const;
    /// Returns a point of the outline that was originally on the grid, if there is one.
    [[nodiscard]] std::optional<glm::dvec2> pointOnGrid(double grid) const;
    void draw(Map2dOverlay& overlay, const Transform& transform) const;
};

[[nodiscard]] Transform transformOf(Reorientation change, glm::dvec2 centre);

/// Adjusts `shift` so that the preview's anchor lands on a snapped position.
[[nodiscard]] glm::dvec2 snappedShift(const Map2dEditor& editor, const TransformPreview& preview, glm::dvec2 anchor,
                                      glm::dvec2 shift, const Map2dPointer& pointer);

} // namespace wadwright
