#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace wadwright {

/// The id of an entity or an allocation in a trace, which may be a signed or an unsigned 64-bit integer.
struct TraceId {
    struct Hash {
        std::size_t operator()(TraceId id) const noexcept { return static_cast<std::size_t>(id.bits); }
    };

    std::int64_t bits = 0;
    bool isUnsigned = false; ///< This is set only for ids from 2^63 on, whose bits would read as a negative number.

    [[nodiscard]] static TraceId ofUnsigned(std::uint64_t id) {
        return {static_cast<std::int64_t>(id), id >> 63U != 0};
    }
    [[nodiscard]] std::string text() const {
        return isUnsigned ? std::to_string(static_cast<std::uint64_t>(bits)) : std::to_string(bits);
    }
    friend auto operator<=>(TraceId, TraceId) = default;
};

} // namespace wadwright
