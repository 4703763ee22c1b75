#pragma once

#include "core/project/model_catalog.h"
#include "core/trace/file/trace_format.h"
#include "core/trace/history/frame_snapshot.h"

namespace wadwright {

/// Transforms a trace's coordinates into those of the views, where Z is up and an enemy is about 56 units tall.
struct TraceTransform {
    glm::mat3 axes{1};
    float scale = 1;
    bool showsLevel = true;
    bool isFromThisScene = true; ///< True if the trace was recorded from the scene that displays it.
    std::optional<Box3> bounds;  ///< The world bounds that the trace declares, in view coordinates.
    Box3 instanceBounds;         ///< The bounds of the instances when this transform was made, in view coordinates.

    /// A trace that is displayed over a level is assumed to be in map units. Without a level, it is scaled so that its
    /// instances do not overlap.
    [[nodiscard]] static TraceTransform of(const TraceHeader& header, const FrameSnapshot& snapshot, bool showsLevel);

    [[nodiscard]] glm::vec3 transformPoint(glm::vec3 point) const { return axes * point * scale; }
};

/// The id of the placeholder box, which is drawn for a model that no open pack has.
inline constexpr ModelId placeholderBoxId = ~ModelId{0};
[[nodiscard]] const BakedModel& placeholderBox();

/// A recorded frame, prepared for drawing in place of the scene's own instances.
struct FramePlayback {
    FramePlayback(const FrameSnapshot& snapshot, const TraceTransform& transform, const ModelCatalog& catalog);

    TraceTransform traceTransform;
    TrackedBuffer<glm::mat4> matrices; ///< A matrix is all zeros if the recorded one is unusable for drawing.
    std::vector<ModelRange> ranges;
    /// Maps each ModelId of the recording to the catalog's model of the same name, or to `placeholderBoxId`.
    std::vector<ModelId> catalogIdOf;
};

} // namespace wadwright
