#pragma once

#include "core/base/error.h"

#include <cstddef>

/// The largest maps that are read. Real maps stay below a tenth of each limit.
namespace wadwright::map_limits {

/// This limit applies separately to vertices, linedefs, sectors, things and unknown UDMF blocks.
inline constexpr std::size_t elements = 2'000'000;
inline constexpr std::size_t sidedefs = 4'000'000;
inline constexpr std::size_t fieldsInBlock = 10'000;
inline constexpr std::size_t fields = 40'000'000;
/// This is far beyond any engine's range, but a float still resolves single map units here.
inline constexpr double coordinate = 1e7;

[[nodiscard]] inline Result<> checkCount(std::size_t count, std::size_t limit, std::string_view what) {
    if (count > limit)
        return fail("it has more than {} {}, which is the limit", limit, what);
    return {};
}

} // namespace wadwright::map_limits
