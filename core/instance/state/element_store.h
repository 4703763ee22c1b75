#pragma once

#include "core/buffer/range_set.h"

#include <array>
#include <cstddef>
#include <map>
#include <memory>

namespace wadwright {

/// The recorded contents of a vertex, index or joint buffer. Only pages that were written take memory, and a copy
/// shares its pages with the original until either of them changes.
struct ElementStore {
    using Page = std::array<std::byte, 4096>;

    std::uint32_t elementBytes = 0;
    RangeSet known;                                       ///< The elements whose contents were recorded.
    std::map<std::uint64_t, std::shared_ptr<Page>> pages; ///< The key is the byte offset divided by the page size.

    /// `bytes` has `elementBytes` for each element of the range. Appends the elements that got a new value to
    /// `changed`.
    void write(Range range, std::span<const std::byte> bytes, std::vector<Range>& changed);
    /// Forgets the elements from `end` on.
    void truncate(std::uint32_t end);
    /// Returns the bytes of some elements. Those of elements that are not known are meaningless.
    [[nodiscard]] std::vector<std::byte> read(Range range) const;
};

/// Appends an element to a list of ranges, and extends the last range if the element follows it.
inline void appendElement(std::vector<Range>& ranges, std::uint32_t element) {
    if (!ranges.empty() && ranges.back().end() == element)
        ++ranges.back().count;
    else
        ranges.push_back({element, 1});
}

} // namespace wadwright
