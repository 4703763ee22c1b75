#pragma once

// Validates or replays a whole trace and returns a report. This is everything that the `inspect` and `simulate`
// commands do, except for printing.

#include "core/base/error.h"
#include "core/instance/fault.h"
#include "core/trace/replay/replay.h"

#include <filesystem>
#include <functional>

namespace wadwright {

/// A buffer's last settings and length, and its totals over the checked frames, in elements.
struct BufferReport {
    BufferSettings settings;
    std::uint32_t count = 0;
    std::uint64_t written = 0;
    std::uint64_t uploadCalls = 0;
    std::uint64_t uploaded = 0;
    std::optional<std::uint64_t> unchanged; ///< See BufferTraffic::unchangedElements.
};

struct TraceReport {
    /// Once this many faults are listed, only the first fault of each kind in each frame is added.
    static constexpr std::size_t maxListedFaults = 50'000;
    static constexpr std::size_t maxListedEpisodes = 10'000;
    static constexpr std::size_t maxListedNotes = 1000;

    std::uint64_t frames = 0;
    std::uint64_t checkedFrames = 0;
    CheckedCounts checked;
    std::uint64_t badFrames = 0;
    std::optional<std::int64_t> firstBadFrame;
    std::string explanation; ///< The cause of the first frame with faults.
    std::vector<Fault> faults;
    FaultCounts counts{}; ///< The counts include the faults that are not listed.
    std::vector<Episode> episodes;
    std::uint64_t episodeCount = 0;
    std::vector<Note> notes;
    std::vector<FrameCost> costs;        ///< The cost of each frame. Only a simulation fills this in.
    std::vector<std::string> modelNames; ///< Indexed by ModelId.
    std::vector<BufferReport> buffers;   ///< Indexed by BufferId.
    std::vector<std::string> warnings;
};

struct InspectOptions {
    FaultKinds ignored;
    std::optional<std::int64_t> from; ///< The frames with lower numbers are applied, but not checked.
    std::optional<double> tolerance;  ///< This replaces the tolerance in the trace's header.
};

/// Validates the frames of a trace. If it finds no fault, it fails when nothing could be checked or the engine's
/// recorder has reported an error, because "no faults" would then be misleading.
[[nodiscard]] Result<TraceReport> inspectTrace(const std::filesystem::path& path, const InspectOptions& options = {});

struct SimulationOptions {
    bool validate = true;
    /// If set, this receives a trace of the replay, line by line.
    std::function<Result<>(std::string_view line)> record;
};

/// Replays the events of a scenario or a trace through an empty layout.
[[nodiscard]] Result<TraceReport> simulateTrace(const std::filesystem::path& path, Layout& layout,
                                                const SimulationOptions& options = {});

} // namespace wadwright
