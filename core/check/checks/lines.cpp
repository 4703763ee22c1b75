// Checks for linedefs that cross, overlap or have zero length.

#include "core/check/check_context.h"
#include "core/check/fixes.h"
#include "core/check/line_intersection.h"

namespace wadwright {
namespace {

bool hasSector(const Map& map, LinedefId line) {
    return sectorOn(map, {line, false}) || sectorOn(map, {line, true});
}

/// Reports only the first crossing and the first overlap of each line, so that the list stays linear in the map's size.
void checkIntersections(CheckContext& context, LinedefId id, const Edge& edge) {
    std::set<Check> reported;
    for (const LinedefId other : context.index.linesNear(boxAround(edge))) {
        if (other <= id)
            continue;
        const Edge otherEdge = *edgeOf(context.map, {other});
        const LineIntersection intersection = classifyIntersection(edge, otherEdge);
        const Check check =
            intersection == LineIntersection::Overlapping ? Check::OverlappingLines : Check::CrossingLines;
        if (intersection == LineIntersection::None || !hasSector(context.map, other) || !reported.insert(check).second)
            continue;
        const std::string how = intersection == LineIntersection::Overlapping
                                    ? "overlap"
                                    : formatted("{} at {} without sharing a vertex",
                                                intersection == LineIntersection::Crossing ? "cross" : "meet",
                                                coordinatesText(intersectionOf(edge, otherEdge)));
        context
            .warn(check, id, formatted("Linedefs {} and {} {}", id.index, other.index, how), stitchLinesFix(id, other))
            .relatedElements.linedefs = {other};
    }
}

void checkLines(CheckContext& context) {
    for (const LinedefId line : context.map.linedefs.ids()) {
        const auto edge = edgeOf(context.map, {line});
        if (!edge || context.stop.stop_requested())
            continue;
        if (edge->from == edge->to)
            context.warn(Check::ZeroLengthLine, line,
                         formatted("Linedef {} has zero length: it starts and ends at {}", line.index,
                                   coordinatesText(edge->from)),
                         lineRemovalFix(line));
        else if (hasSector(context.map, line))
            checkIntersections(context, line, *edge);
    }
}

} // namespace

MapCheck linesCheck() {
    return checkLines;
}

} // namespace wadwright
