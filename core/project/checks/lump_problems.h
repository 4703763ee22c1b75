#pragma once

// Checks a map's lumps as they are stored in the file. The map elements in them are checked elsewhere.

#include "core/archive/wad_maps.h"
#include "core/check/problem.h"
#include "core/game/target_engine.h"

namespace wadwright {

/// Returns whether the map has ZDoom or DeePBSP extended nodes, either in NODES or as GL nodes in SSECTORS.
[[nodiscard]] bool hasExtendedNodes(const MapEntry& entry);

/// Finds lumps that are out of order, nodes that are missing or outdated, and UDMF text that our parser accepts but the
/// engines reject.
[[nodiscard]] std::vector<Problem> lumpProblems(const MapEntry& entry, const TargetEngine& target);

} // namespace wadwright
