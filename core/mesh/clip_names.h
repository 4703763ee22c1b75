#pragma once

#include "core/base/clip_role.h"
#include "core/mesh/skeleton.h"

#include <array>
#include <span>
#include <string_view>

namespace wadwright {

/// The clip for each ClipRole, going by names. If no name says anything, the first clip is idle.
[[nodiscard]] std::array<std::optional<std::size_t>, clipRoleCount> guessClips(std::span<const Clip> clips);

/// An exact match, or else one that ignores case and the "Armature|" that exporters put in front.
[[nodiscard]] std::optional<std::size_t> findClip(std::span<const Clip> clips, std::string_view name);

} // namespace wadwright
