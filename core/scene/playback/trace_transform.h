#pragma once

#include "core/trace/history/frame_snapshot.h"

namespace wadwright {

/// Transforms a trace's coordinates into those of the views, where Z is up and an enemy is about 56 units tall.
struct TraceTransform {
    glm::mat3 axes{1};
    float scale = 1;     ///< The factor for positions.
    float meshScale = 1; ///< The factor for the size of every mesh.
    bool showsLevel = true;
    bool isFromThisScene = true; ///< True if the trace was recorded from the scene that displays it.
    std::optional<Box3> bounds;  ///< The world bounds that the trace declares, in view coordinates.
    Box3 instanceBounds;         ///< The bounds of the instances when this transform was made, in view coordinates.

    /// A trace that is displayed over a level is assumed to be in map units. Without a level, it is scaled so that its
    /// instances do not overlap. `typicalScale` is the scale that most of its matrices have.
    [[nodiscard]] static TraceTransform of(const FrameSnapshot& snapshot, bool showsLevel, float typicalScale);

    [[nodiscard]] glm::vec3 transformPoint(glm::vec3 point) const { return axes * point * scale; }
    /// Returns a matrix of zeros if the result could not be drawn.
    [[nodiscard]] glm::mat4 transformMatrix(const glm::mat4& matrix) const;
};

} // namespace wadwright
