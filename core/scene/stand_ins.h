#pragma once

// The built-in pack's models, which stand in for a game's things where instances are wanted.

#include "core/scene/project.h"

namespace wadwright {

/// The built-in pack lists Doom's thing types. For another game, its enemies get that game's monsters by their size,
/// and its props get nothing.
[[nodiscard]] std::shared_ptr<const MeshPack> standInsFor(const GameTables& tables, MeshPack builtIn);

/// Whether the demo level is the project's game. It has no sprites for what the built-in models show.
[[nodiscard]] bool isOverDemo(const Project& project);

/// The packs of `before` for the same files `opened` again. If the game has changed, the built-in pack is the new
/// game's.
[[nodiscard]] std::vector<OpenPack> packsKept(const Project& before, const Project& opened);

} // namespace wadwright
