#pragma once

// Whole traces in, reports out: all that `inspect` and `simulate` do but printing.

#include "core/base/error.h"
#include "core/instance/fault.h"
#include "core/trace/replay.h"

#include <filesystem>
#include <functional>

namespace wadwright {

struct TraceReport {
    /// Beyond this many, only each frame's first fault of each kind is listed.
    static constexpr std::size_t mostListed = 50'000;

    std::uint64_t frames = 0;
    std::uint64_t badFrames = 0;
    std::optional<std::int64_t> firstBadFrame;
    std::string explanation; ///< Of the first bad frame.
    std::vector<Fault> faults;
    FaultCounts counts{};                ///< With those that are not listed.
    std::vector<FrameCost> costs;        ///< By frame, of a simulation.
    std::vector<std::string> modelNames; ///< By ModelId.
    std::vector<std::string> warnings;
};

/// Refuses a scenario, which has no buffer to judge.
[[nodiscard]] Result<TraceReport> inspectTrace(const std::filesystem::path& path);

struct SimulationOptions {
    bool validate = true;
    std::function<Result<>(std::string_view line)> record; ///< If set, is given a trace of the replay.
};

/// Replays the events of a scenario or a trace through an empty layout.
[[nodiscard]] Result<TraceReport> simulateTrace(const std::filesystem::path& path, Layout& layout,
                                                const SimulationOptions& options = {});

} // namespace wadwright
