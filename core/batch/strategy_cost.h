#pragma once

#include "core/batch/batcher.h"

namespace wadwright {

/// The draw calls and texture binds that are needed to draw a whole level.
struct StrategyCost {
    std::uint32_t draws = 0;
    std::uint32_t textureBinds = 0;

    friend bool operator==(StrategyCost, StrategyCost) = default;
};

/// Returns the cost of drawing the batcher's surfaces with any strategy. It uses only the batch keys, and builds no
/// buffers.
[[nodiscard]] StrategyCost estimateCost(Strategy strategy, const Batcher& batcher);

} // namespace wadwright
