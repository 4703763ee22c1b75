#pragma once

#include "core/map/binary_writer.h"

namespace wadwright {

/// All that a map's nodes, BLOCKMAP and REJECT depend on. Maps with equal inputs can have the same ones.
struct NodeInput {
    /// What the builder is given: the lines that can have segs, with blank sidedefs and sectors, and the marks of
    /// polyobjects. Vertices and sectors have the map's numbers.
    WrittenMap copy;
    std::vector<std::uint16_t> lineNumbers; ///< The map's, for each line of the copy.
    std::vector<glm::dvec2> vertices;       ///< All the map's own.
    std::vector<Ref<Vertex>> lineEnds;      ///< Two for each line of the map.

    friend bool operator==(const NodeInput&, const NodeInput&) = default;
};

[[nodiscard]] Result<NodeInput> nodeInputOf(const BinaryLumps& lumps, MapFormat format);

} // namespace wadwright
