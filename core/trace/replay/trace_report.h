#pragma once

// Validates or replays a whole trace and returns a report. This is everything that the `inspect` and `simulate`
// commands do, except for printing.

#include "core/base/error.h"
#include "core/instance/fault.h"
#include "core/trace/replay/replay.h"

#include <filesystem>
#include <functional>

namespace wadwright {

struct TraceReport {
    /// Once this many faults are listed, only the first fault of each kind in each frame is added.
    static constexpr std::size_t maxListedFaults = 50'000;

    std::uint64_t frames = 0;
    std::uint64_t badFrames = 0;
    std::optional<std::int64_t> firstBadFrame;
    std::string explanation; ///< The cause of the first frame with faults.
    std::vector<Fault> faults;
    FaultCounts counts{};                ///< The counts include the faults that are not listed.
    std::vector<FrameCost> costs;        ///< The cost of each frame. Only a simulation fills this in.
    std::vector<std::string> modelNames; ///< Indexed by ModelId.
    std::vector<std::string> warnings;
};

/// Validates every frame of a trace. It fails for a scenario, which has events but no buffer to validate.
[[nodiscard]] Result<TraceReport> inspectTrace(const std::filesystem::path& path);

struct SimulationOptions {
    bool validate = true;
    /// If set, this receives a trace of the replay, line by line.
    std::function<Result<>(std::string_view line)> record;
};

/// Replays the events of a scenario or a trace through an empty layout.
[[nodiscard]] Result<TraceReport> simulateTrace(const std::filesystem::path& path, Layout& layout,
                                                const SimulationOptions& options = {});

} // namespace wadwright
