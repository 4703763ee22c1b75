#pragma once

#include "core/map/binary/binary_writer.h"

namespace wadwright {

/// Everything that a map's nodes, BLOCKMAP and REJECT depend on. Maps with equal inputs can share those lumps.
struct NodeInput {
    /// The stripped-down map that the builder is given. It has the lines that can have segs, blank sidedefs and
    /// sectors, and the polyobject lines and things. Vertices and sectors keep the numbers that they have in the map.
    WrittenMap copy;
    /// The stripped-down map as UDMF text. For a UDMF map, `copy` holds only the format.
    std::string text;
    std::vector<std::uint32_t> mapLineNumbers; ///< The map's linedef number for each line of the copy.
    std::vector<glm::dvec2> vertices;          ///< The positions of all the map's vertices.
    std::vector<Ref<Vertex>> lineEnds;         ///< The start and end vertex of each line of the map.

    /// Returns whether a seg of the line may end at `point`. It allows a tolerance, because a split vertex may be
    /// rounded to whole units, and a rounded seg may be split again.
    [[nodiscard]] bool isPointOnLine(std::uint32_t mapLine, glm::dvec2 point) const;
    friend bool operator==(const NodeInput&, const NodeInput&) = default;
};

[[nodiscard]] Result<NodeInput> nodeInputOf(const BinaryLumps& lumps, MapFormat format);
[[nodiscard]] Result<NodeInput> nodeInputOf(std::string_view textMap);

} // namespace wadwright
