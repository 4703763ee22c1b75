#pragma once

#include "core/inspect/frame.h"

namespace wadwright {

/// Returns the inspector's frame for a recorded one. `isOfScene` says whether Wadwright recorded it from its own scene.
[[nodiscard]] Frame frameOf(const std::shared_ptr<const FrameSnapshot>& snapshot, bool isOfScene);

} // namespace wadwright
