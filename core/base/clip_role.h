#pragma once

#include <cstddef>

namespace wadwright {

/// What a creature is doing, and so which of its model's clips plays.
enum class ClipRole { Idle, Walk, Attack, Death };
inline constexpr std::size_t clipRoleCount = 4;

} // namespace wadwright
