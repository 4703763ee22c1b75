#pragma once

#include "core/buffer/description.h"
#include "core/instance/frame_record.h"

#include <cstddef>
#include <span>
#include <string>

namespace wadwright {

/// How a built-in layout has divided its buffer into runs, slack and segments. Trace files do not contain this
/// information.
struct LayoutStructure {
    std::string name;
    BufferDescription description;
    Range staticSegment;
    Range skinnedSegment;

    [[nodiscard]] static LayoutStructure of(const Layout& layout);
};

/// A frame as it is stored in a history. Only the process that wrote the bytes reads them, so they have no version.
struct StoredFrame {
    FrameRecord record;
    std::optional<LayoutStructure> structure; ///< This is set only if the shape has changed.

    void appendTo(std::vector<std::byte>& bytes) const;
    /// Reads one frame from the front of `bytes`, and advances the span past it.
    [[nodiscard]] static StoredFrame takeFrom(std::span<const std::byte>& bytes);
};

} // namespace wadwright
