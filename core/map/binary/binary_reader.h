#pragma once

#include "core/base/byte_reader.h"
#include "core/base/error.h"
#include "core/map/map.h"

namespace wadwright {

struct BinaryLumps {
    Bytes things;
    Bytes linedefs;
    Bytes sidedefs;
    Bytes vertexes;
    Bytes sectors;
};

/// Reads a map in the Doom or Hexen format. A lump that ends in the middle of a record is an error. A reference to a
/// missing element is not an error: it becomes a dangling Ref.
[[nodiscard]] Result<Map> readBinaryMap(const BinaryLumps& lumps, MapFormat format);

} // namespace wadwright
