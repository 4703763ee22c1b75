#pragma once

#include "core/base/byte_reader.h"
#include "core/map/map.h"

namespace wadwright::test {

/// The input is four 16-bit lengths followed by the five lumps. Any map that can be read must also be writable, and
/// must be unchanged by a round trip through UDMF.
void fuzzBinaryMap(Bytes input, MapFormat format);

/// Any map that can be read must be unchanged after writing and reading it again, both before and after an edit.
void fuzzUdmfMap(Bytes input);

} // namespace wadwright::test
