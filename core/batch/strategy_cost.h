#pragma once

#include "core/batch/batcher.h"

namespace wadwright {

/// What drawing a whole level takes.
struct StrategyCost {
    std::uint32_t draws = 0;
    std::uint32_t textureBinds = 0;

    friend bool operator==(StrategyCost, StrategyCost) = default;
};

/// For the batcher's surfaces under any strategy, from their keys alone, without building it.
[[nodiscard]] StrategyCost costUnder(Strategy strategy, const Batcher& batcher);

} // namespace wadwright
