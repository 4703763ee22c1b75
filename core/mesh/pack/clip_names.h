#pragma once

#include "core/base/clip_role.h"
#include "core/mesh/skeleton.h"

#include <array>
#include <span>
#include <string_view>

namespace wadwright {

/// Guesses the clip for each ClipRole from the clips' names. If no name matches any role, the first clip is the idle
/// one.
[[nodiscard]] std::array<std::optional<std::size_t>, clipRoleCount> guessClips(std::span<const Clip> clips);

/// Returns the index of the clip with exactly that name. Failing that, it ignores case and the "Armature|" prefix that
/// exporters add.
[[nodiscard]] std::optional<std::size_t> findClip(std::span<const Clip> clips, std::string_view name);

} // namespace wadwright
