#pragma once

#include "core/batch/surface.h"

#include <array>
#include <compare>
#include <string_view>

namespace wadwright {

enum class Strategy {
    Surface, ///< A batch for each surface.
    Sector,  ///< For each material in a sector.
    Texture, ///< For each material in the level.
    Merged,  ///< For each texture page and blend mode.
};

inline constexpr std::array allStrategies{Strategy::Surface, Strategy::Sector, Strategy::Texture, Strategy::Merged};

[[nodiscard]] std::string_view nameOf(Strategy strategy);
[[nodiscard]] std::optional<Strategy> strategyNamed(std::string_view name);

/// Surfaces with equal keys share a batch, and a build lays the batches out in the order of their keys.
struct BatchKey {
    std::uint64_t major = 0;
    std::uint64_t minor = 0;
    friend auto operator<=>(const BatchKey&, const BatchKey&) = default;
};

[[nodiscard]] BatchKey batchKey(Strategy strategy, SurfaceId id, const Material& material, std::uint32_t sector,
                                std::uint32_t place);

} // namespace wadwright
