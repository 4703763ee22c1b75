#pragma once

// The statistics that the Timeline can plot, in sets of up to three.

#include "core/trace/history/history.h"

#include <QString>

namespace wadwright {

/// What a lane can plot of one frame.
struct LaneSample {
    const FrameSummary& frame;
    Holes holes; ///< The holes of the set's buffer.
};

struct Lane {
    QString title;
    double (*value)(const LaneSample&);
    QString (*text)(double);
};

struct LaneSet {
    QString name;
    std::vector<Lane> lanes;
    std::optional<BufferId> buffer;
};

/// Returns the sets that a history, which may be null, has recorded something for.
[[nodiscard]] std::vector<LaneSet> laneSetsOf(const History* history, bool isLive);
/// Visits the sample of each frame in `range` that is still stored.
void forEachSample(const History& history, const LaneSet& set, History::Extent range,
                   const std::function<void(std::size_t index, const LaneSample&)>& visit);

} // namespace wadwright
