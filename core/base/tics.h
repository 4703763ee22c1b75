#pragma once

namespace wadwright {

/// The game's fixed clock. Everything that moves or animates counts in these steps.
inline constexpr int ticsPerSecond = 35;

} // namespace wadwright
