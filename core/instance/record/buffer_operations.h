#pragma once

// What an engine does to its buffers in one frame. A `source` names the line of code that did it, and may be empty.

#include "core/buffer/range.h"
#include "core/instance/record/buffer_settings.h"
#include "core/instance/record/label.h"
#include "core/instance/record/trace_id.h"

namespace wadwright {

/// Declares a buffer, or changes its settings or its length.
struct BufferDeclaration {
    BufferId buffer = 0;
    BufferSettings settings;
    std::optional<std::uint32_t> count;
};

/// A write to an instance buffer.
struct MatrixRun {
    std::uint32_t first = 0;
    std::vector<glm::mat4> matrices;
    BufferId buffer = 0;
    Label source;
    std::vector<std::uint32_t> slots;  ///< If this is not empty, it replaces `first`, and has one slot for each matrix.
    std::uint32_t unrecordedCount = 0; ///< For a write without `matrices`, the number of slots that have changed.
    bool setsOnlyTranslations = false;

    [[nodiscard]] std::uint32_t size() const {
        return matrices.empty() ? unrecordedCount : static_cast<std::uint32_t>(matrices.size());
    }
    [[nodiscard]] std::uint64_t slotAt(std::size_t index) const { return slots.empty() ? first + index : slots[index]; }
};

/// A write to a vertex, index or joint buffer.
struct ElementWrite {
    BufferId buffer = 0;
    Range range;
    /// BufferSettings::storedBytes for each element, or nothing if the contents were not recorded.
    std::vector<std::byte> bytes;
    Label source;
};

/// One call that sends elements to the GPU.
struct Upload {
    BufferId buffer = 0;
    Range range;
    Label source;
};

struct HeapOperation {
    enum class Kind : std::uint8_t { Alloc, Free, Move, Fail };

    Kind op = Kind::Alloc;
    BufferId buffer = 0;
    TraceId id;
    std::int64_t first = 0; ///< A faulty allocator's offset may be negative.
    std::int64_t count = 0;
    std::optional<TraceId> entity; ///< The entity that owns a new allocation.
    Label label;
    Label source;
    /// For an allocation that only restores an earlier state, the frame in which it was really made.
    std::optional<std::int64_t> madeIn;
};

} // namespace wadwright
