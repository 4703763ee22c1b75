#pragma once

#include "core/scene/drawing/displayed_instances.h"

namespace wadwright {

/// Returns a camera with a clear view of the selection, or nothing if the selection has no position in the world. Among
/// equally good cameras, it prefers the one that looks in the same direction as `current`.
[[nodiscard]] std::optional<Camera> viewpointOn(const Scene& scene, const InspectorState& inspectorState,
                                                const Camera& current);

/// Returns a camera above and to the south of `box` that has all of it in view.
[[nodiscard]] Camera overviewOf(const Box3& box);

} // namespace wadwright
