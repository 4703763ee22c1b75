#pragma once

// One frame of a game, as the validator and trace files represent it: the game's events, and the matrices and ranges
// that its renderer was given.

#include "core/instance/layout.h"

#include <glm/vec3.hpp>

namespace wadwright {

/// The id that the game uses for an entity, which is any game object that is drawn as a model instance.
using EntityId = std::int64_t;

/// `Room` and `Floor` mean that the player has entered another room or another level, which removes all entities.
enum class EventKind { Spawn, Move, Kill, Room, Floor };

struct GameEvent {
    EventKind op = EventKind::Spawn;
    EntityId id = 0;
    glm::vec3 at{};                           ///< The position, for a spawn or a move.
    ModelId model = 0;                        ///< Only a spawn uses this.
    InstanceKind kind = InstanceKind::Static; ///< Only a spawn uses this.

    /// Returns whether the event removes all entities at once. If so, `id` is unused.
    [[nodiscard]] bool endsAll() const { return op == EventKind::Room || op == EventKind::Floor; }
    friend bool operator==(const GameEvent&, const GameEvent&) = default;
};

struct MatrixRun {
    std::uint32_t first = 0;
    std::vector<glm::mat4> matrices;
};

/// Anything that a record omits is unchanged from the previous frame.
struct FrameRecord {
    std::int64_t number = 0;
    std::vector<GameEvent> events;
    /// The buffer's size. Slots beyond it are discarded, even if this frame writes them.
    std::optional<std::uint32_t> count;
    std::vector<MatrixRun> writes;
    std::optional<std::vector<ModelRange>> ranges; ///< The offsets table.

    /// Returns whether the record has any buffer data, as opposed to only events.
    [[nodiscard]] bool tellsOfBuffer() const { return count || ranges || !writes.empty(); }
};

} // namespace wadwright
