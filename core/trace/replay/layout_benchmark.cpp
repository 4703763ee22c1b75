#include "core/trace/replay/layout_benchmark.h"

#include "core/instance/layout_recorder.h"

#include <algorithm>
#include <numeric>

namespace wadwright {
namespace {

/// Counts the matrices that change slots. It only looks at the slots that were written.
class MoveCounter {
public:
    std::uint64_t count(const Layout& layout) {
        std::uint64_t moved = 0;
        for (const Range written : layout.matrices().view().catchUp(m_cursor)) {
            for (std::uint32_t slot = written.first; slot < written.end(); ++slot) {
                const auto owner = layout.ownerOf(slot);
                if (!owner)
                    continue;
                m_locations.resize(std::max<std::size_t>(m_locations.size(), owner->index + 1));
                const Location last = std::exchange(m_locations[owner->index], {*owner, slot});
                moved += last.owner == *owner && last.slot != slot ? 1 : 0;
            }
        }
        return moved;
    }

private:
    struct Location {
        Handle owner;
        std::uint32_t slot = 0;
    };

    WriteCursor m_cursor;
    std::vector<Location> m_locations; ///< Indexed by handle index.
};

} // namespace

Result<LayoutBenchmark> benchmarkLayout(const History::RecordedFrames& history, LayoutKind kind,
                                        const std::stop_token& stop) {
    const auto layout = makeLayout(kind);
    Replay replay(*layout);
    LayoutRecorder recorder;
    MoveCounter moves;
    Validator validator(history.header().bounds);
    LayoutBenchmark benchmark{kind};
    const auto played = history.forEachFrame([&](const FrameRecord& stored) -> Result<> {
        if (stop.stop_requested())
            return fail("cancelled");
        FrameRecord frame{stored.number, stored.events};
        const FrameCost cost = replay.play(frame.events);
        benchmark.cost.milliseconds += cost.milliseconds;
        benchmark.cost.bytesUploaded += cost.bytesUploaded;
        benchmark.matricesMoved += moves.count(*layout);
        recorder.record(*layout, frame);
        const FaultCounts counts = validator.check(frame, {}).counts;
        benchmark.faults += std::reduce(counts.begin(), counts.end());
        if (benchmark.faults > 0 && !benchmark.firstBadFrame)
            benchmark.firstBadFrame = frame.number;
        return {};
    });
    if (played && !validator.hadEvent())
        return fail("there are no events to replay");
    return played.transform([&] { return benchmark; });
}

} // namespace wadwright
