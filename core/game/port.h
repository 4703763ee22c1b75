#pragma once

#include <array>
#include <string_view>
#include <utility>

namespace wadwright {

/// The first engine to have a feature. Each has everything of those before it.
enum class Port { Doom, Boom, Mbf, Mbf21 };

[[nodiscard]] constexpr std::string_view titleOf(Port port) {
    return std::array{"Doom", "Boom", "MBF", "MBF21"}[static_cast<std::size_t>(std::to_underlying(port))];
}

} // namespace wadwright
