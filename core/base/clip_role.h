#pragma once

#include <cstddef>

namespace wadwright {

/// What an actor is doing, which decides the animation clip that its model plays.
enum class ClipRole { Idle, Walk, Attack, Death };
inline constexpr std::size_t clipRoleCount = 4;

} // namespace wadwright
