#pragma once

// Describes which parts of a buffer are in use and by whom, for the inspector and for reports.

#include "core/buffer/range.h"

namespace wadwright {

enum class SpanState {
    Live,     ///< The span holds data that is drawn.
    Reserved, ///< The span is slack: it is allocated to its owner but not used yet.
    Free,
};

struct Span {
    Range range;
    SpanState state = SpanState::Free;
    std::uint32_t owner = 0; ///< The id of a batch or a model. It is unused in a free span.
    std::uint64_t item = 0;  ///< What a live span holds. In the level's buffers, this is a surface id.
};

struct Occupancy {
    std::uint32_t live = 0;
    std::uint32_t reserved = 0;
    std::uint32_t free = 0;
    std::uint32_t holes = 0; ///< The number of free spans that are followed by an allocated span.
    std::uint32_t largestHole = 0;
};

/// The layout of a buffer, as a sorted list of spans that covers its whole capacity.
struct BufferDescription {
    std::uint32_t elementBytes = 1;
    std::vector<Span> spans;

    [[nodiscard]] std::uint32_t capacity() const { return spans.empty() ? 0 : spans.back().range.end(); }
    /// Appends a span, unless `count` is 0.
    void append(std::uint32_t count, SpanState state, std::uint32_t owner = 0, std::uint64_t item = 0);
    [[nodiscard]] const Span* spanAt(std::uint32_t element) const;
    [[nodiscard]] Occupancy occupancy() const;
};

} // namespace wadwright
