#pragma once

#include "core/buffer/description.h"

#include <cstddef>
#include <span>

namespace wadwright {

/// The places where two copies of a buffer differ.
struct BufferDifference {
    std::uint64_t comparedBytes = 0;
    std::vector<Range> elements; ///< The elements that differ, in ascending order.
    std::uint32_t firstByte = 0; ///< The offset of the first differing byte within the first of these elements.
};

/// Compares only the live spans, because the rest is never drawn or uploaded to the GPU. Elements beyond the end of
/// `copy` count as different.
[[nodiscard]] BufferDifference compareBuffers(const BufferDescription& description, std::span<const std::byte> original,
                                              std::span<const std::byte> copy);

} // namespace wadwright
