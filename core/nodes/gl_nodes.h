#pragma once

#include "core/archive/wad_maps.h"
#include "core/nodes/node_input.h"

namespace wadwright {

/// Does the work of `translateNodes` for a UDMF map. Returns its ZNODES lump, in one of ZDoom's extended GL formats.
[[nodiscard]] Result<ByteVector> translateGlNodes(const MapEntry& built, const NodeInput& input);

} // namespace wadwright
