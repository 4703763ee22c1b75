#pragma once

// The terms of instanced drawing that this module uses:
// - An instance is one copy of a model in the world. A prop is a static instance, and an enemy is a skinned one.
// - A slot is one element of the matrix buffer. It holds one instance's world matrix.
// - A run is the consecutive slots of one model. Its slack is the spare slots that are reserved after it.
// - A segment is the part of the buffer that holds all static runs, or all skinned runs.
// - The offsets table is a list of ModelRange, called `ranges` in the code. It gives each run's offset and length.

#include "core/buffer/description.h"
#include "core/buffer/tracked_buffer.h"

#include <glm/mat4x4.hpp>

#include <expected>
#include <string_view>

namespace wadwright {

using ModelId = std::uint32_t;

enum class InstanceKind { Static, Skinned };

/// Identifies an instance until it is killed. Its index may then be reused with a different generation.
struct Handle {
    std::uint32_t index = 0;
    std::uint32_t generation = 0; ///< This is never 0 in a handle that a layout has issued.
    friend bool operator==(Handle, Handle) = default;
};

/// The error for a handle whose instance has been killed or never existed.
struct StaleHandle {};

/// A row of the offsets table. It gives the slots that one model's instanced draws read.
struct ModelRange {
    ModelId model = 0;
    InstanceKind kind = InstanceKind::Static;
    Range run;
};

/// A scheme for storing the world matrices of all instances in one buffer, with an offsets table that gives each
/// model's run of slots.
class Layout {
public:
    virtual ~Layout() = default;

    [[nodiscard]] virtual std::string_view name() const = 0;

    [[nodiscard]] virtual Handle spawn(ModelId model, InstanceKind kind, const glm::mat4& matrix) = 0;
    virtual std::expected<void, StaleHandle> move(Handle handle, const glm::mat4& matrix) = 0;
    virtual std::expected<void, StaleHandle> kill(Handle handle) = 0;
    /// Removes all instances. All handles are stale afterwards.
    virtual void clear() = 0;
    /// Publishes the frame's changes. The functions below describe the buffer as of the last `endFrame`.
    virtual void endFrame() = 0;

    [[nodiscard]] virtual const TrackedBuffer<glm::mat4>& matrices() const = 0;
    /// Returns the offsets table.
    [[nodiscard]] virtual std::span<const ModelRange> ranges() const = 0;
    [[nodiscard]] virtual Range segment(InstanceKind kind) const = 0;
    [[nodiscard]] virtual std::expected<std::uint32_t, StaleHandle> slotOf(Handle handle) const = 0;
    [[nodiscard]] virtual std::optional<Handle> ownerOf(std::uint32_t slot) const = 0;
    /// Describes which parts of the buffer are in use. Each is labelled with a ModelId as its `owner`.
    [[nodiscard]] virtual BufferDescription describe() const = 0;

    /// Lets the layout start to order its buffer in the background. Calling it is optional; the best time is after the
    /// frame's spawns and kills, and before other work such as enemy AI. Instances can still be spawned, moved and
    /// killed in this frame, but the buffer must not be read, queried or described until `endFrame` has returned.
    virtual void startOrdering() {}
};

} // namespace wadwright
