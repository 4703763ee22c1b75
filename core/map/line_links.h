#pragma once

#include "core/map/map.h"

namespace wadwright {

/// A line portal or a line-to-line teleport, and the line that it leads to.
struct LineLink {
    LinedefId source;
    LinedefId destination;
    /// A portal keeps distances, whereas a teleport stretches its line over the destination.
    bool isPortal = false;
    /// Normally the source's start leads to the destination's end. If this is set, it leads to the start.
    bool isReversed = false;
    /// The argument that holds the destination's id. If there is none, the two lines find each other by sharing an id.
    std::optional<std::size_t> argument;

    friend bool operator==(const LineLink&, const LineLink&) = default;
};

/// Returns the links as the engines resolve them: the destination is the first other line that has the id and is
/// suitable. A source without a destination is left out.
[[nodiscard]] std::vector<LineLink> findLineLinks(const Map& map);

} // namespace wadwright
