#pragma once

#include "core/instance/layouts.h"
#include "core/trace/history.h"

#include <stop_token>

namespace wadwright {

/// An entity that differs between two frames.
struct EntityChange {
    std::optional<LiveEntity> before; ///< None if it was spawned.
    std::optional<LiveEntity> after;  ///< None if it was killed.

    [[nodiscard]] const LiveEntity& either() const { return after ? *after : *before; }
};

/// Those that were spawned or killed, moved in the world, or are in another slot; by id.
[[nodiscard]] std::vector<EntityChange> compareMoments(const Moment& before, const Moment& after);

/// Matrices that went to other slots together.
struct SlotMove {
    Range from;
    std::uint32_t to = 0;

    friend bool operator==(SlotMove, SlotMove) = default;
};

/// In the order of the slots that they came from.
[[nodiscard]] std::vector<SlotMove> movesBetween(const Moment& before, const Moment& after);

/// What one layout made of a history's events.
struct LayoutTrial {
    LayoutKind layout = LayoutKind::Pooled;
    std::uint64_t faults = 0;
    std::optional<std::int64_t> firstBadFrame;
    std::uint64_t matricesMoved = 0; ///< Times that a live entity's matrix ended a frame in another slot.
    FrameCost cost;
};

[[nodiscard]] Result<LayoutTrial> tryLayout(const History::Snapshot& history, LayoutKind kind,
                                            const std::stop_token& stop = {});

} // namespace wadwright
