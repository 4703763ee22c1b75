#pragma once

// Works out how a recorded buffer is divided up.

#include "core/buffer/description.h"
#include "core/instance/state/engine_state.h"

namespace wadwright {

/// The unused elements of a buffer that lie between used ones.
struct Holes {
    std::uint32_t count = 0;
    std::uint32_t largest = 0;
    std::uint32_t total = 0;
    std::uint32_t freeAtEnd = 0; ///< The free elements after the last used one, which are not a hole.

    /// A hole is a free span, or a reserved span that is followed by a live one of the same owner.
    [[nodiscard]] static Holes of(const BufferDescription& description);
    /// Returns the share of the free space that is outside its largest piece, from 0 to 1.
    [[nodiscard]] double fragmentation() const;
    friend bool operator==(const Holes&, const Holes&) = default;
};

/// Returns `base` with `spans` laid over it. Where spans overlap, the one that starts first wins. A span takes the
/// owner of a reserved span of `base` if `inheritsOwner` is set.
[[nodiscard]] BufferDescription overlaid(const BufferDescription& base, std::vector<Span> spans,
                                         bool inheritsOwner = false);

/// Returns a description in which the whole buffer is free.
[[nodiscard]] BufferDescription emptyDescriptionOf(const DrawnBuffer& buffer);

/// Describes a buffer that has had heap operations. A live span's `item` is its allocation's id. `blocks` may be null,
/// or give the reserved spans of an outer allocator, whose owners the allocations then get.
[[nodiscard]] BufferDescription describeAllocations(const DrawnBuffer& buffer, const BufferDescription* blocks);

/// Describes an instance buffer by the slots that the draws read.
[[nodiscard]] BufferDescription describeDrawnSlots(const RendererState& renderer, BufferId id);

} // namespace wadwright
