#pragma once

#include "core/archive/wad_maps.h"
#include "core/nodes/node_input.h"

namespace wadwright {

/// The data that a node builder adds to a map. A UDMF map uses only `nodes`, which holds its ZNODES lump.
struct Nodes {
    ByteVector vertices; ///< The vertex records that follow the map's own vertices in VERTEXES.
    ByteVector segs;
    ByteVector subsectors;
    ByteVector nodes;
    ByteVector reject;
    ByteVector blockmap;

    /// Reads the nodes of a map in a file. The first `mapVertexCount` vertices belong to the map, and the rest to the
    /// nodes.
    [[nodiscard]] static Nodes of(const MapEntry& entry, std::size_t mapVertexCount);

    /// Both lumps are tested, because a map of one convex sector has no node, and extended nodes have no SSECTORS.
    [[nodiscard]] bool empty() const { return subsectors.empty() && nodes.empty(); }
    /// Returns whether the nodes are in ZDoom's XNOD format, which is for maps that exceed vanilla's 16-bit limits.
    [[nodiscard]] bool isExtended() const;
};

/// Renumbers the nodes of `built`, the builder's output for `input.copy`, to the vertex and line numbers of the real
/// map. It is an error if the output is truncated or has a seg that does not lie on its line.
[[nodiscard]] Result<Nodes> translateNodes(const MapEntry& built, const NodeInput& input);

} // namespace wadwright
