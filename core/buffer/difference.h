#pragma once

#include "core/buffer/description.h"

#include <cstddef>
#include <span>

namespace wadwright {

/// Where two copies of a buffer disagree.
struct BufferDifference {
    std::uint64_t comparedBytes = 0;
    std::vector<Range> elements; ///< In order.
    std::uint32_t firstByte = 0; ///< Within the first of them.
};

/// Compares the live spans alone: nothing draws the rest, and a GPU copy is never given it. Elements that `copy` is too
/// short for differ.
[[nodiscard]] BufferDifference compareBuffers(const BufferDescription& description, std::span<const std::byte> original,
                                              std::span<const std::byte> copy);

} // namespace wadwright
