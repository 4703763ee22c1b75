#pragma once

// What is wrong with a map's lumps as they are stored, apart from the elements in them.

#include "core/archive/wad_maps.h"
#include "core/check/problem.h"
#include "core/game/target_engine.h"

namespace wadwright {

/// ZDoom's or DeePBSP's, in NODES or as GL nodes in SSECTORS.
[[nodiscard]] bool hasExtendedNodes(const MapEntry& entry);

/// Lumps out of order, nodes that are missing or belong to another state of the map, and UDMF text that the map model
/// reads more kindly than the engines do.
[[nodiscard]] std::vector<Problem> lumpProblems(const MapEntry& entry, const TargetEngine& target);

} // namespace wadwright
