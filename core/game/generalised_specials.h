#pragma once

// Decodes Boom's generalised line specials ("generalized linedef types" in Boom's documents), whose numbers are bit
// fields.

#include "core/game/line_special.h"

#include <optional>

namespace wadwright {

/// Holds the first special number of each generalised range.
namespace generalised {

inline constexpr int crusher = 0x2f80;
inline constexpr int stairs = 0x3000;
inline constexpr int lift = 0x3400;
inline constexpr int lockedDoor = 0x3800;
inline constexpr int door = 0x3c00;
inline constexpr int ceiling = 0x4000;
inline constexpr int floor = 0x6000;
inline constexpr int last = 0x7fff;

[[nodiscard]] constexpr bool includes(int special) {
    return special >= crusher && special <= last;
}

} // namespace generalised

/// Returns nothing if the number is not a generalised special.
[[nodiscard]] std::optional<LineSpecial> decodeGeneralised(int number);

} // namespace wadwright
