#pragma once

// One frame of a game, as the validator and trace files represent it: the game's events, and the buffers and draws
// that its renderer was given.

#include "core/instance/record/buffer_operations.h"
#include "core/instance/record/draw_call.h"

#include <glm/ext/quaternion_float.hpp>
#include <glm/vec3.hpp>

#include <memory>

namespace wadwright {

/// The id that the game uses for an entity, which is any game object that is drawn as a model instance.
using EntityId = std::int64_t;

/// `Room` and `Floor` mean that the player has entered another room or another level, which removes all entities.
enum class EventKind { Spawn, Move, Kill, Room, Floor, Hide, Show };

struct GameEvent {
    EventKind op = EventKind::Spawn;
    EntityId id = 0;
    glm::vec3 at{};                           ///< The position, for a spawn or a move.
    ModelId model = 0;                        ///< Only a spawn uses this.
    InstanceKind kind = InstanceKind::Static; ///< Only a spawn uses this.
    bool hasUnsignedId = false;               ///< See TraceId.
    std::optional<glm::quat> rotation;
    std::optional<glm::vec3> scale;
    Label source;

    /// Returns whether the event removes all entities at once. If so, `id` is unused.
    [[nodiscard]] bool endsAll() const { return op == EventKind::Room || op == EventKind::Floor; }
    [[nodiscard]] bool hasTransform() const { return op == EventKind::Spawn || op == EventKind::Move; }
    [[nodiscard]] TraceId traceId() const { return {id, hasUnsignedId}; }

    friend bool operator==(const GameEvent&, const GameEvent&) = default;
};

using DrawCalls = std::shared_ptr<const std::vector<DrawCall>>;

/// Anything that a record omits is unchanged from the previous frame. The parts take effect in the order that
/// docs/trace-format.md gives.
struct FrameRecord {
    std::int64_t number = 0;
    std::vector<GameEvent> events;
    /// The size of buffer 0. Slots beyond it are discarded, even if this frame writes them.
    std::optional<std::uint32_t> count;
    std::vector<MatrixRun> writes;
    /// A layout's offsets table. Each row stands for one draw from buffer 0. It is ignored if there are `draws`.
    std::optional<std::vector<ModelRange>> ranges;
    DrawCalls draws;
    std::vector<BufferDeclaration> buffers;
    std::vector<HeapOperation> heap;
    std::vector<ElementWrite> elementWrites;
    std::vector<Upload> uploads;
    std::optional<glm::mat4> view;   ///< The main pass's view-projection matrix.
    Label label;                     ///< What happened in this frame, in a few words.
    std::vector<std::string> errors; ///< What the engine's recorder could not record.

    /// Returns whether the record has any buffer data, as opposed to only events.
    [[nodiscard]] bool tellsOfBuffer() const {
        return count || ranges || draws || !writes.empty() || !buffers.empty() || !heap.empty();
    }
};

} // namespace wadwright
