#pragma once

// A Frame is the data that the inspector displays. The inspector never reads the document, so anything that can produce
// a Frame can be inspected. Unchanged parts are shared with the previous frame, so comparing pointers tells which parts
// have changed.

#include "core/batch/batcher.h"
#include "core/batch/draws.h"
#include "core/geometry/surfaces/surface_id.h"
#include "core/instance/layout.h"
#include "core/trace/history/frame_snapshot.h"

#include <functional>
#include <memory>
#include <string>

namespace wadwright {

enum class BufferKind { Vertices, Indices, Matrices, Joints, DrawList };
inline constexpr std::array allBuffers{BufferKind::Vertices, BufferKind::Indices, BufferKind::Matrices,
                                       BufferKind::Joints, BufferKind::DrawList};

/// The state of one buffer in one frame.
struct BufferState {
    std::shared_ptr<const BufferDescription> description = std::make_shared<BufferDescription>();
    std::vector<Range> writes;       ///< The exact ranges written since the previous frame, in ascending order.
    std::uint64_t uploadedBytes = 0; ///< This includes unchanged bytes between writes that are uploaded together.
    /// Returns the buffer's current bytes. The result can be shorter than `description` says.
    std::function<std::span<const std::byte>()> contents;

    /// Returns the bytes of one element, or an empty span if it is beyond the contents.
    [[nodiscard]] std::span<const std::byte> bytesOf(std::uint32_t element) const;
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

struct InstanceTable {
    std::string layout;                  ///< The layout's name. It is empty for a trace from another engine.
    std::vector<std::string> modelNames; ///< Indexed by ModelId.
    std::vector<ModelRange> ranges;      ///< The offsets table, which gives the matrix slots that each model draws.
    Range staticSegment;                 ///< The part of the matrix buffer that holds static models.
    Range skinnedSegment;                ///< The part of the matrix buffer that holds skinned (animated) models.

    [[nodiscard]] std::uint64_t countOf(InstanceKind kind) const;
    [[nodiscard]] std::string nameOf(ModelId model) const;
};

/// The frame of a live scene points into that scene, so it must not outlive it.
struct Frame {
    BufferState vertices;       ///< Each allocated part is labelled with a batch id.
    BufferState indices;        ///< Each allocated part is labelled with a batch id.
    BufferState matrices;       ///< Each allocated part is labelled with a model id.
    BufferState joints;         ///< Each allocated part is labelled with a model id.
    BufferState modelInstances; ///< The ModelInstance records that the 3D view last drew, labelled with model ids.
    /// The draw calls with which the 3D view last drew the level.
    std::shared_ptr<const std::vector<Draw>> draws = std::make_shared<std::vector<Draw>>();
    std::shared_ptr<const BatchTable> batches = std::make_shared<BatchTable>();
    std::shared_ptr<const InstanceTable> instances = std::make_shared<InstanceTable>();
    const Batcher* batcher = nullptr;      ///< This is null if there is no level.
    const ExtraSurfaces* extras = nullptr; ///< The surfaces of 3D floors and deep water. Null without a level.
    /// This is null unless the instances are being recorded or come from a recording.
    std::shared_ptr<const FrameSnapshot> snapshot;
    /// Returns the slot of the matrix buffer that holds an entity's matrix.
    std::function<std::optional<std::uint32_t>(EntityId)> slotOf = [](EntityId) { return std::nullopt; };
    std::function<std::optional<EntityId>(std::uint32_t slot)> entityIn = [](std::uint32_t) { return std::nullopt; };
    std::function<std::optional<EntityId>(std::uint32_t thingIndex)> entityOfThing = [](std::uint32_t) {
        return std::nullopt;
    };

    [[nodiscard]] const BufferState& operator[](BufferKind kind) const;
    /// Replaces `matrices` and `instances` with those of a recorded frame.
    void showInstancesOf(std::shared_ptr<const FrameSnapshot> recorded);
};

} // namespace wadwright
