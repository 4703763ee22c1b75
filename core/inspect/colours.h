#pragma once

#include <glm/gtc/type_precision.hpp>

#include <array>
#include <cstdint>

namespace wadwright {

/// Colours that have the same meaning in every panel and view, as 0xRRGGBB.
namespace sharedColours {

inline constexpr std::uint32_t selection = 0xff5cc8;
inline constexpr std::uint32_t hover = 0xffb03b;
inline constexpr std::uint32_t fault = 0xff3b30; ///< This is always combined with hatching or a cross.
/// Marks the place where a wrongly drawn or missing instance should be.
inline constexpr std::uint32_t expectedPosition = 0x8ff0ff;

/// Returns the colour of a batch or a model. Warm and cool, light and dark colours alternate, so that colour-blind
/// users can tell neighbours apart.
[[nodiscard]] constexpr std::uint32_t ofOwner(std::uint32_t owner) {
    constexpr std::array<std::uint32_t, 8> colours{0x5aa9e6, 0xe8a33d, 0x3fbf9b, 0xd47fb0,
                                                   0xd9d26a, 0x7f8cf0, 0xc9906b, 0x9fd8e8};
    return colours[owner % colours.size()];
}

[[nodiscard]] inline glm::u8vec4 bytes(std::uint32_t colour, std::uint8_t alpha = 255) {
    return {colour >> 16U & 255U, colour >> 8U & 255U, colour & 255U, alpha};
}

} // namespace sharedColours

} // namespace wadwright
