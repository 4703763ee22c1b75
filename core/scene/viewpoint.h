#pragma once

#include "core/scene/shown_instances.h"

namespace wadwright {

/// A camera with a clear view of what is selected; nothing if that is nowhere in the world. Of several good ones it
/// prefers to look the way that `current` does.
[[nodiscard]] std::optional<Camera> viewpointOn(const Scene& scene, const Inspection& inspection,
                                                const Camera& current);

/// From above and to the south, with all of `box` in view.
[[nodiscard]] Camera overviewOf(const Box3& box);

} // namespace wadwright
