#pragma once

namespace wadwright {

/// Doom's fixed time step is the tic. All movement and animation is timed in tics.
inline constexpr int ticsPerSecond = 35;

} // namespace wadwright
