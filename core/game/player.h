#pragma once

// Constants about the player that are the same in Doom, Heretic and Hexen.

namespace wadwright {

/// The thing type of player 1's start.
inline constexpr int playerOneStart = 1;
/// The thing type of a deathmatch start.
inline constexpr int deathmatchStart = 11;
inline constexpr int teleportDestinationType = 14;
inline constexpr double playerRadius = 16;
inline constexpr float playerHeight = 56;
/// The highest step that a player or a monster can climb. Monsters also step down no further than this.
inline constexpr double maxStepHeight = 24;

} // namespace wadwright
