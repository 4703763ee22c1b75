#pragma once

#include "core/batch/surface.h"

#include <array>
#include <compare>
#include <string_view>

namespace wadwright {

/// How surfaces are grouped into batches.
enum class Strategy {
    Surface, ///< One batch for each surface.
    Sector,  ///< One batch for each material in a sector.
    Texture, ///< One batch for each material in the level.
    Merged,  ///< One batch for each blend mode and texture page (a large texture that holds many small ones).
};

inline constexpr std::array allStrategies{Strategy::Surface, Strategy::Sector, Strategy::Texture, Strategy::Merged};

[[nodiscard]] std::string_view nameOf(Strategy strategy);
[[nodiscard]] std::optional<Strategy> strategyNamed(std::string_view name);

/// Surfaces with equal keys share a batch. A build stores the batches in key order.
struct BatchKey {
    std::uint64_t major = 0;
    std::uint64_t minor = 0;
    friend auto operator<=>(const BatchKey&, const BatchKey&) = default;
};

[[nodiscard]] BatchKey batchKey(Strategy strategy, SurfaceId id, const Material& material, std::uint32_t sector,
                                std::uint32_t place);

} // namespace wadwright
