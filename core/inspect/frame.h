#pragma once

// A Frame is the data that the inspector displays: a list of named buffers, their allocations, and the draws. The
// inspector never reads the document, so Wadwright's own renderer and another engine's trace look alike to it.
// Unchanged parts are shared with the previous frame, so comparing pointers tells which parts have changed.

#include "core/batch/batcher.h"
#include "core/batch/draws.h"
#include "core/geometry/surfaces/surface_id.h"
#include "core/inspect/element_fields.h"
#include "core/trace/history/frame_snapshot.h"

#include <functional>
#include <memory>
#include <string>

namespace wadwright {

/// How an instance buffer is drawn.
struct InstanceTable {
    std::string layout;             ///< The layout's name. It is empty for a trace from another engine.
    std::vector<ModelRange> ranges; ///< The offsets table, which gives the slots that each model draws.
    Range staticSegment;            ///< The part of the buffer that holds static models.
    Range skinnedSegment;           ///< The part of the buffer that holds skinned (animated) models.
    bool hasSlotLists = false;      ///< Whether a draw's list of slots was split into ranges for display.

    [[nodiscard]] std::uint64_t countOf(InstanceKind kind) const;
};

/// What was sent to the GPU for one buffer in one frame.
struct UploadTotals {
    std::size_t calls = 0;
    std::uint64_t elements = 0;
};

/// The state of one buffer in one frame.
struct BufferState {
    /// What `Span::owner` identifies in the description. With `Batches`, each `Span::item` is a surface.
    enum class Owners { Models, Batches, Allocations };

    std::shared_ptr<const BufferDescription> description = std::make_shared<BufferDescription>();
    BufferSettings settings;
    std::vector<ElementField> fields;
    Owners owners = Owners::Models;
    std::shared_ptr<const InstanceTable> instances; ///< Only an instance buffer has this.
    std::vector<Range> writes;                      ///< The exact ranges written since the previous frame, in order.
    std::uint64_t changedElements = 0;              ///< This is known only for a recorded frame.
    std::optional<UploadTotals> uploads; ///< This is empty if the trace does not record the buffer's uploads.
    /// Returns the bytes that `fields` refer to, or nothing if the element's contents are not known.
    std::function<std::vector<std::byte>(std::uint32_t element)> bytesOf = [](std::uint32_t) {
        return std::vector<std::byte>();
    };
};

struct BatchRow {
    Batch batch;
    std::string material;
};

struct BatchTable {
    std::string strategy;
    std::vector<BatchRow> rows;
    std::unordered_map<std::uint32_t, std::size_t> rowIndices; ///< The key is the batch id.

    [[nodiscard]] const BatchRow* find(std::uint32_t batch) const;
    [[nodiscard]] std::uint64_t triangles() const;
};

/// One draw call, as the list of draws shows it.
struct DrawRow {
    std::string name;
    std::string pass;
    std::uint64_t instances = 1;
    std::optional<std::uint64_t> triangles; ///< The total of all instances.
    std::optional<ElementRange> vertices;
    std::optional<ElementRange> indices;
    std::optional<ElementRange> slots; ///< This is empty for a draw that is not instanced, or has a list of slots.
    std::optional<float> gpuMilliseconds;
    std::string source;
    ModelId model = noModel;
    std::optional<std::uint32_t> batch;
};

/// Lists a frame's draws in order. There can be many, so this is done only when they are displayed.
using DrawLister = std::function<std::vector<DrawRow>()>;

/// The frame of a live scene points into that scene, so it must not outlive it.
struct Frame {
    std::vector<BufferState> buffers; ///< Indexed by BufferId.
    /// Whether the buffers are Wadwright's own, with the ids in `sceneBuffer`.
    bool isOfScene = false;
    bool isRecorded = false; ///< Whether the buffers come from `snapshot`, and not from the running scene.
    std::shared_ptr<const std::vector<std::string>> modelNames = std::make_shared<std::vector<std::string>>();
    std::shared_ptr<const DrawLister> draws;

    // A trace has none of these.
    /// The draw calls with which the 3D view last drew the level.
    std::shared_ptr<const std::vector<Draw>> levelDraws = std::make_shared<std::vector<Draw>>();
    std::shared_ptr<const BatchTable> batches = std::make_shared<BatchTable>();
    const Batcher* batcher = nullptr;
    const ExtraSurfaces* extras = nullptr; ///< The surfaces of 3D floors and deep water.

    /// This is null unless the frames are being recorded or come from a recording.
    std::shared_ptr<const FrameSnapshot> snapshot;

    /// Returns the slot that holds an entity's matrix.
    std::function<std::optional<BufferSlot>(EntityId)> slotOf = [](EntityId) { return std::nullopt; };
    std::function<std::optional<EntityId>(BufferSlot)> entityIn = [](BufferSlot) { return std::nullopt; };
    std::function<std::optional<EntityId>(std::uint32_t thingIndex)> entityOfThing = [](std::uint32_t) {
        return std::nullopt;
    };

    [[nodiscard]] bool isOfTrace() const { return isRecorded && !isOfScene; }
    /// Returns an empty buffer for an id that this frame does not have.
    [[nodiscard]] const BufferState& operator[](BufferId id) const;
    /// Returns the recorded state of a buffer, or null if it is not recorded.
    [[nodiscard]] const DrawnBuffer* recorded(BufferId id) const;
    /// Returns the live allocation that an element is in, or null.
    [[nodiscard]] const Allocation* allocationAt(BufferId id, std::uint32_t element) const;
    [[nodiscard]] std::string nameOf(ModelId model) const { return modelName(*modelNames, model); }
};

/// Describes what an element belongs to, such as "linedef 12, front upper" or "imp 17". The text is empty if the
/// element is not live.
[[nodiscard]] std::string ownerText(const Frame& frame, BufferId buffer, std::uint32_t element);
/// Says who last freed an element, and when. The text is empty if that is not recorded.
[[nodiscard]] std::string freedText(const Frame& frame, BufferId buffer, std::uint32_t element);

} // namespace wadwright
