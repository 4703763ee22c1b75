#pragma once

#include "core/buffer/description.h"
#include "core/instance/state/engine_state.h"

#include <cstddef>
#include <span>
#include <string>

namespace wadwright {

/// How a built-in layout has divided its buffer into runs, slack and segments.
struct LayoutStructure {
    std::string name;
    BufferDescription description;
    Range staticSegment;
    Range skinnedSegment;

    [[nodiscard]] static LayoutStructure of(const Layout& layout);
};

/// What Wadwright knows about its own buffers beyond what a trace file can say.
struct SceneStructure {
    std::shared_ptr<const LayoutStructure> layout;
    /// For a buffer with two levels of allocation, this has a reserved span for each block of the outer one.
    std::map<BufferId, std::shared_ptr<const BufferDescription>> blocks;

    /// Takes over the parts that `changes` has.
    void update(const SceneStructure& changes);
    [[nodiscard]] const BufferDescription* blocksOf(BufferId buffer) const;
};

// A history stores its frames in these two forms. Only the process that wrote the bytes reads them, so they have no
// version, and may hold labels. `takeFrom` reads one from the front of `bytes`, and advances the span past it.

struct StoredFrame {
    FrameRecord record;
    SceneStructure structure; ///< This has only the parts that have changed.

    void appendTo(std::vector<std::byte>& bytes) const;
    [[nodiscard]] static StoredFrame takeFrom(std::span<const std::byte>& bytes);
};

/// The complete state between two frames.
struct KeyFrame {
    std::int64_t number = 0; ///< The number of the frame before.
    EngineState::Saved state;
    SceneStructure structure;

    void appendTo(std::vector<std::byte>& bytes) const;
    [[nodiscard]] static KeyFrame takeFrom(std::span<const std::byte>& bytes);
    /// Advances the span past a key frame without reading it.
    static void skip(std::span<const std::byte>& bytes);
};

} // namespace wadwright
