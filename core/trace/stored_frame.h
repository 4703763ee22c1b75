#pragma once

#include "core/buffer/description.h"
#include "core/instance/frame_record.h"

#include <cstddef>
#include <span>
#include <string>

namespace wadwright {

/// What a layout of ours says of its buffer, and a trace does not.
struct LayoutShape {
    std::string name;
    BufferDescription description;
    Range staticSegment;
    Range skinnedSegment;

    [[nodiscard]] static LayoutShape of(const Layout& layout);
};

/// A frame as a history keeps it. The bytes never leave the process that made them, so they have no version.
struct StoredFrame {
    FrameRecord record;
    std::optional<LayoutShape> shape; ///< If it changed.

    void appendTo(std::vector<std::byte>& bytes) const;
    /// Takes one from the front of `bytes`.
    [[nodiscard]] static StoredFrame takeFrom(std::span<const std::byte>& bytes);
};

} // namespace wadwright
