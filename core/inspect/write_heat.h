#pragma once

#include "core/buffer/range.h"

#include <span>

namespace wadwright {

/// How often each element of a buffer has been written.
class WriteHeat {
public:
    void add(std::span<const Range> writes);
    void clear() { *this = {}; }

    /// From 0 if nothing in the range was written to 1 if it has the most written element, on a logarithmic scale.
    /// O(log elements).
    [[nodiscard]] double shareOf(Range range) const;

private:
    /// Each level holds the larger of two neighbours of the level before; the first holds the counts.
    std::vector<std::vector<std::uint32_t>> m_levels;
};

} // namespace wadwright
