#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

namespace wadwright {

using Bytes = std::span<const std::uint8_t>;

/// Reads little-endian values. A read past the end returns zeros and sets `overran()`, so a parser can read a whole
/// record and check for errors once.
class ByteReader {
public:
    explicit ByteReader(Bytes bytes, std::size_t position = 0) : m_bytes(bytes), m_position(position) {}

    std::uint8_t u8() { return static_cast<std::uint8_t>(readUnsigned(1)); }
    std::uint16_t u16() { return static_cast<std::uint16_t>(readUnsigned(2)); }
    std::int16_t i16() { return static_cast<std::int16_t>(readUnsigned(2)); }
    std::uint32_t u32() { return readUnsigned(4); }
    std::int32_t i32() { return static_cast<std::int32_t>(readUnsigned(4)); }

    /// Reads a fixed-width Latin-1 name and returns it as UTF-8. Anything after a NUL is dropped.
    std::string name(std::size_t width = 8);

    /// Returns the next `count` bytes, or an empty span if fewer are left.
    Bytes take(std::size_t count) {
        if (count > remaining()) {
            m_overran = true;
            m_position = m_bytes.size();
            return {};
        }
        m_position += count;
        return count == 0 ? Bytes{} : m_bytes.subspan(m_position - count, count);
    }

    [[nodiscard]] std::size_t remaining() const {
        return m_position < m_bytes.size() ? m_bytes.size() - m_position : 0;
    }
    [[nodiscard]] bool overran() const { return m_overran; }

private:
    std::uint32_t readUnsigned(std::size_t width) {
        std::uint32_t value = 0;
        unsigned shift = 0;
        for (const std::uint32_t byte : take(width)) {
            value |= byte << shift;
            shift += 8;
        }
        return value;
    }

    Bytes m_bytes;
    std::size_t m_position;
    bool m_overran = false;
};

} // namespace wadwright
