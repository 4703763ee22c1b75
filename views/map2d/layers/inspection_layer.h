#pragma once

#include "core/scene/drawing/displayed_instances.h"

namespace wadwright {

/// Returns the slot of the drawn instance that is nearest to `point`.
[[nodiscard]] std::optional<std::uint32_t> slotNear(const DisplayedInstances& displayed, glm::dvec2 point,
                                                    double maxDistance);

} // namespace wadwright
