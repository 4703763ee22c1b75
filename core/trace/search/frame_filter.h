#pragma once

#include "core/trace/history/history.h"

#include <stop_token>

namespace wadwright {

/// Narrows the lists of episodes and events. An empty member accepts everything.
struct FrameFilter {
    std::optional<FaultKind> kind;
    std::optional<ModelId> model;
    std::optional<EntityId> entity;
    std::optional<EventKind> event;

    /// `event` asks for the episodes whose first frame has such an event.
    [[nodiscard]] bool accepts(const RecordedEpisode& recorded) const;
    [[nodiscard]] bool accepts(const Fault& fault) const;
    /// This ignores `kind`.
    [[nodiscard]] bool accepts(EventKind op, EntityId id, ModelId entityModel) const;

    [[nodiscard]] bool empty() const { return *this == FrameFilter{}; }
    friend bool operator==(const FrameFilter&, const FrameFilter&) = default;
};

/// Returns the index of the first frame from `first` on that has an event which the filter accepts.
[[nodiscard]] Result<std::optional<std::size_t>> findEvent(const History::RecordedFrames& frames, std::size_t first,
                                                           const FrameFilter& filter, const std::stop_token& stop = {});

} // namespace wadwright
