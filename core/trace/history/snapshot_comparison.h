#pragma once

// Finds the entities and matrix slots that differ between two recorded frames.

#include "core/trace/history/frame_snapshot.h"

namespace wadwright {

/// An entity that differs between two frames.
struct EntityChange {
    std::optional<LiveEntity> before; ///< This is empty if the entity was spawned.
    std::optional<LiveEntity> after;  ///< This is empty if the entity was killed.

    [[nodiscard]] const LiveEntity& afterOrBefore() const { return after ? *after : *before; }
};

/// Returns by how much the scale that an entity is drawn with has changed, if it has. The factor is negative if one of
/// the two is mirrored.
[[nodiscard]] std::optional<float> scaleFactorOf(const LiveEntity& before, const LiveEntity& after);

/// Returns the entities that were spawned, killed, hidden or shown, or changed their transform, slot or model, sorted
/// by id.
[[nodiscard]] std::vector<EntityChange> compareSnapshots(const FrameSnapshot& before, const FrameSnapshot& after);

/// A run of matrices that moved to other slots together.
struct SlotMove {
    Range from;
    std::uint32_t to = 0;
    BufferId buffer = 0;

    friend bool operator==(SlotMove, SlotMove) = default;
};

/// Returns the matrices that changed slots, sorted by their buffer and their old slot.
[[nodiscard]] std::vector<SlotMove> movesBetween(const FrameSnapshot& before, const FrameSnapshot& after);

} // namespace wadwright
