#pragma once

// Writes one map element as a record of the Doom or Hexen format. An error gives the UDMF name of the value that the
// format cannot hold, and leaves a partial record in `out`.

#include "core/base/byte_writer.h"
#include "core/base/error.h"
#include "core/map/map.h"

namespace wadwright {

/// The indices that a linedef's vertices and sidedefs have in the file.
struct LinedefIndices {
    std::uint16_t start = 0;
    std::uint16_t end = 0;
    std::uint16_t front = 0;
    std::uint16_t back = 0;
};

[[nodiscard]] Result<> writeRecord(ByteVector& out, const Map& map, const Vertex& vertex);
[[nodiscard]] Result<> writeRecord(ByteVector& out, const Map& map, const Thing& thing);
[[nodiscard]] Result<> writeRecord(ByteVector& out, const Map& map, const Linedef& line, LinedefIndices numbers);

// `old` is the record that the element was read from, if any. An unchanged texture name keeps the bytes that follow its
// terminating NUL.
[[nodiscard]] Result<> writeRecord(ByteVector& out, const Map& map, const Sector& sector, Bytes old);
[[nodiscard]] Result<> writeRecord(ByteVector& out, const Map& map, const Sidedef& side, Bytes old,
                                   std::uint16_t sector);

} // namespace wadwright
