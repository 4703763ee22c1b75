#pragma once

#include "core/base/byte_writer.h"
#include "core/map/binary/binary_reader.h"

namespace wadwright {

struct WrittenMap {
    MapFormat format = MapFormat::Doom;
    ByteVector things;
    ByteVector linedefs;
    ByteVector sidedefs;
    ByteVector vertexes;
    ByteVector sectors;

    [[nodiscard]] BinaryLumps lumps() const { return {things, linedefs, sidedefs, vertexes, sectors}; }
    /// Appends the node builder's vertices to `vertexes`. A line's dangling vertex reference that would now hit one of
    /// them is changed to 0xFFFF.
    void addNodeVertices(Bytes records);
    friend bool operator==(const WrittenMap&, const WrittenMap&) = default;
};

/// Writes a map in its own format, Doom or Hexen. An error names the element that does not fit.
///
/// Elements are numbered in the order of their ids. Vertices after the last one that a linedef uses are left out,
/// because the node builder's vertices go there. A dangling reference keeps its number unless an element now has that
/// number. Identical sidedefs are packed only if there are too many. If the map was read from lumps, `original`
/// supplies the bytes after each texture name's terminating NUL.
[[nodiscard]] Result<WrittenMap> writeBinaryMap(const Map& map, const BinaryLumps& original = {});

} // namespace wadwright
