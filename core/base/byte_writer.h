#pragma once

#include "core/base/byte_reader.h"

#include <vector>

namespace wadwright {

using ByteVector = std::vector<std::uint8_t>;

/// Appends little-endian values. Each call writes the low bits of its argument, so it works for both signed and
/// unsigned numbers.
class ByteWriter {
public:
    explicit ByteWriter(ByteVector& bytes) : m_bytes(bytes) {}

    void u8(std::int64_t value) { m_bytes.push_back(static_cast<std::uint8_t>(value)); }
    void u16(std::int64_t value) {
        u8(value);
        u8(value >> 8);
    }
    void u32(std::int64_t value) {
        u16(value);
        u16(value >> 16);
    }
    void bytes(Bytes bytes) { m_bytes.insert(m_bytes.end(), bytes.begin(), bytes.end()); }

private:
    ByteVector& m_bytes;
};

} // namespace wadwright
