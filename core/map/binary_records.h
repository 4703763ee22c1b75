#pragma once

// One element as a record of Doom's or Hexen's format. An error says which value the format cannot hold, by its UDMF
// name, and leaves part of a record in `out`.

#include "core/base/byte_writer.h"
#include "core/base/error.h"
#include "core/map/map.h"

namespace wadwright {

/// A linedef's references as the file numbers them.
struct LineNumbers {
    std::uint16_t start = 0;
    std::uint16_t end = 0;
    std::uint16_t front = 0;
    std::uint16_t back = 0;
};

[[nodiscard]] Result<> writeRecord(ByteVector& out, const Map& map, const Vertex& vertex);
[[nodiscard]] Result<> writeRecord(ByteVector& out, const Map& map, const Thing& thing);
[[nodiscard]] Result<> writeRecord(ByteVector& out, const Map& map, const Linedef& line, LineNumbers numbers);

// `old` is the record that the element was read from, if any. A name that is still the same keeps what follows its NUL.
[[nodiscard]] Result<> writeRecord(ByteVector& out, const Map& map, const Sector& sector, Bytes old);
[[nodiscard]] Result<> writeRecord(ByteVector& out, const Map& map, const Sidedef& side, Bytes old,
                                   std::uint16_t sector);

} // namespace wadwright
