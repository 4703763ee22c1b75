#pragma once

// These helpers are shared by the readers of binary model files.

#include "core/base/byte_reader.h"
#include "core/base/error.h"

#include <QByteArray>

#include <bit>

namespace wadwright {

inline Bytes modelBytesOf(const QByteArray& data) {
    return {reinterpret_cast<const std::uint8_t*>(data.constData()), static_cast<std::size_t>(data.size())};
}

inline float readFloat(ByteReader& in) {
    return std::bit_cast<float>(in.u32());
}

inline std::unexpected<Error> damagedModel() {
    return fail("it is damaged or cut off");
}

/// Returns whether the file has `count` records of `size` bytes at `offset`.
inline bool hasRecords(Bytes file, std::size_t offset, std::size_t count, std::size_t size) {
    return offset <= file.size() && size > 0 && count <= (file.size() - offset) / size;
}

} // namespace wadwright
