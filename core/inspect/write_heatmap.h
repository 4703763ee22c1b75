#pragma once

#include "core/buffer/range.h"

#include <span>

namespace wadwright {

/// Counts how often each element of a buffer has been written.
class WriteHeatmap {
public:
    void add(std::span<const Range> writes);
    void clear() { *this = {}; }

    /// Returns a value on a logarithmic scale, from 0 if nothing in the range was written to 1 if the range contains
    /// the most often written element. It is O(log n) in the number of elements.
    [[nodiscard]] double intensityOf(Range range) const;

private:
    /// A max pyramid. Level 0 holds the write counts, and each entry of a higher level holds the maximum of two entries
    /// of the level below.
    std::vector<std::vector<std::uint32_t>> m_levels;
};

} // namespace wadwright
