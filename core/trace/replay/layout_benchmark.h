#pragma once

#include "core/instance/layouts.h"
#include "core/trace/history/history.h"
#include "core/trace/replay/replay.h"

#include <stop_token>

namespace wadwright {

/// The result of replaying a history's events through one layout.
struct LayoutBenchmark {
    LayoutKind layout = LayoutKind::Pooled;
    std::uint64_t faults = 0;
    std::optional<std::int64_t> firstBadFrame;
    std::uint64_t matricesMoved = 0; ///< How often a live entity's matrix ended a frame in a different slot.
    FrameCost cost;
};

[[nodiscard]] Result<LayoutBenchmark> benchmarkLayout(const History::RecordedFrames& history, LayoutKind kind,
                                                      const std::stop_token& stop = {});

} // namespace wadwright
