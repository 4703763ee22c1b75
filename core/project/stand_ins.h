#pragma once

// Stand-ins are the built-in pack's models. They are drawn in place of a game's sprites when model instances are
// needed.

#include "core/project/project.h"

namespace wadwright {

/// Adapts the built-in pack, which lists Doom's thing types, to a game. For another game, each monster is assigned to
/// an enemy model by its size, and the props are left unassigned.
[[nodiscard]] std::shared_ptr<const MeshPack> standInsFor(const GameTables& tables, MeshPack builtIn);

/// Returns whether the demo level takes the place of an IWAD. It has no sprites for the things that have built-in
/// models.
[[nodiscard]] bool usesDemoAsIwad(const Project& project);

/// Returns the packs to keep when the files of `before` are reopened as `opened`. If the game has changed, the built-in
/// pack is taken from `opened`.
[[nodiscard]] std::vector<OpenPack> packsToKeep(const Project& before, const Project& opened);

} // namespace wadwright
