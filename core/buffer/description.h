#pragma once

#include "core/buffer/range.h"

namespace wadwright {

enum class SpanState {
    Live,     ///< Drawn from.
    Reserved, ///< Its owner's slack.
    Free,
};

struct Span {
    Range range;
    SpanState state = SpanState::Free;
    std::uint32_t owner = 0; ///< A batch or a model, unless the span is free.
    std::uint64_t item = 0;  ///< What a live span holds within its owner: in the level's buffers, a surface.
};

struct Occupancy {
    std::uint32_t live = 0;
    std::uint32_t reserved = 0;
    std::uint32_t free = 0;
    std::uint32_t holes = 0; ///< Free spans with something allocated behind them.
    std::uint32_t largestHole = 0;
};

/// What any buffer says of itself: spans in order, which cover its capacity.
struct BufferDescription {
    std::uint32_t elementBytes = 1;
    std::vector<Span> spans;

    [[nodiscard]] std::uint32_t capacity() const { return spans.empty() ? 0 : spans.back().range.end(); }
    /// Adds a span at the end, unless `count` is 0.
    void append(std::uint32_t count, SpanState state, std::uint32_t owner = 0, std::uint64_t item = 0);
    [[nodiscard]] const Span* spanAt(std::uint32_t element) const;
    [[nodiscard]] Occupancy occupancy() const;
};

} // namespace wadwright
