// Checks for invalid references, unclosed sectors, intersecting or zero-length lines, and unused or duplicate vertices.

#include "core/check/check_context.h"
#include "core/check/fixes.h"
#include "core/check/line_intersection.h"
#include "core/game/features.h"

namespace wadwright {
namespace {

/// Returns text such as "vertex 70, which does not exist".
template <class Element>
std::string missingReferenceText(Ref<Element> ref) {
    return ref.isNone() ? formatted("no {}", kindName<Element>)
                        : formatted("{} {}, which does not exist", kindName<Element>, ref.number());
}

void checkEnds(CheckContext& context, LinedefId id) {
    const Linedef& line = context.map.linedefs[id];
    for (const bool isEnd : {false, true})
        if (const Ref<Vertex> end = isEnd ? line.end : line.start; !context.map.vertices.resolve(end))
            context
                .add(Check::DanglingReference, Severity::Error, id,
                     formatted("Linedef {} {} at {}", id.index, isEnd ? "ends" : "starts", missingReferenceText(end)),
                     lineRemovalFix(id))
                .part = isEnd ? 1 : 0;
}

void checkSides(CheckContext& context, LinedefId id) {
    const Linedef& line = context.map.linedefs[id];
    const auto add = [&](std::uint32_t part, const std::string& what) {
        context
            .add(Check::DanglingReference, Severity::Error, id, formatted("Linedef {} has {}", id.index, what),
                 rebuildSidesFix(context.index, {id}))
            .part = part;
    };
    if (line.front.isNone() && line.back.isNone())
        context
            .add(Check::DanglingReference,
                 context.errorWithout(context.map.format == MapFormat::Udmf ? feature::skipsInvalidUdmfElements
                                                                            : feature::skipsLinesWithoutSides),
                 id, formatted("Linedef {} has no sides", id.index), rebuildSidesFix(context.index, {id}))
            .part = 2;
    else if (line.front.isNone())
        add(2, "no front side");
    else if (!sidedefOn(context.map, {id, false}))
        add(2, "a front side that refers to " + missingReferenceText(line.front));
    if (!line.back.isNone() && !sidedefOn(context.map, {id, true}))
        add(3, "a back side that refers to " + missingReferenceText(line.back));

    const bool isFlagged = line.flags.has(LineFlag::TwoSided);
    if (line.front.isNone() || isFlagged != line.back.isNone())
        return;
    context.add(Check::TwoSidedFlag,
                isFlagged ? context.errorWithout(feature::skipsMissingBackSides) : Severity::Warning, id,
                isFlagged ? formatted("Linedef {} is flagged two-sided, but has no back side", id.index)
                          : formatted("Linedef {} has a back side, but is not flagged two-sided", id.index),
                changeFix(isFlagged ? "Clear the flag" : "Set the flag", id, [](Linedef& changed) {
                    changed.flags.set(LineFlag::TwoSided, !changed.back.isNone());
                    if (changed.back.isNone())
                        changed.flags.set(LineFlag::Blocking);
                }));
}

void checkSectorOf(CheckContext& context, SidedefId id) {
    const Ref<Sector> sector = context.map.sidedefs[id].sector;
    if (context.map.sectors.resolve(sector))
        return;
    auto lines = context.index.usersOf(id) | std::views::transform(&LineSide::line) | std::ranges::to<std::vector>();
    if (lines.empty()) {
        const bool isUdmf = context.map.format == MapFormat::Udmf;
        context.add(Check::DanglingReference,
                    isUdmf ? context.errorWithout(feature::skipsInvalidUdmfElements) : Severity::Warning, id,
                    formatted("Sidedef {}, which no line uses, refers to {}", id.index, missingReferenceText(sector)),
                    removalFix(id));
        return;
    }
    std::string message = formatted("Sidedef {}, of linedef {}, refers to {}", id.index, lines.front().index,
                                    missingReferenceText(sector));
    context.add(Check::DanglingReference, Severity::Error, id, std::move(message),
                rebuildSidesFix(context.index, std::move(lines)));
}

/// Deletes the vertex only if it is still unused, because another fix may have split a line there in the meantime.
Fix unusedVertexFix(VertexId vertex) {
    Fix fix = removalFix(vertex);
    fix.apply = [vertex, remove = std::move(fix.apply)](Document& document, const EditDefaults& defaults) {
        return document.index().linesAt(vertex).empty() ? remove(document, defaults) : Result<>();
    };
    return fix;
}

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
            .others.linedefs = {other};
    }
}

} // namespace

void checkReferences(CheckContext& context) {
    for (const LinedefId line : context.map.linedefs.ids()) {
        checkEnds(context, line);
        checkSides(context, line);
    }
    for (const SidedefId sidedef : context.map.sidedefs.ids())
        checkSectorOf(context, sidedef);
}

void checkUnclosedSectors(CheckContext& context) {
    for (const SectorId sector : context.map.sectors.ids()) {
        const Gaps gaps = gapsOf(context.index, sector);
        if (gaps.ends.empty() || context.stop.stop_requested())
            continue;
        const std::string where =
            gaps.ends.size() == 1
                ? formatted("a gap between {} and {}", coordinatesText(gaps.ends.front()),
                            coordinatesText(gaps.starts.front()))
                : formatted("{} gaps, for example at {}", gaps.ends.size(), coordinatesText(gaps.ends.front()));
        context.warn(Check::UnclosedSector, sector,
                     formatted("Sector {} is not closed: its outline has {}", sector.index, where),
                     closeSectorFix(context.index, sector));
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

void checkVertices(CheckContext& context) {
    std::map<glm::dvec2, VertexId, SweepOrder> firstAt;
    for (const VertexId vertex : context.map.vertices.ids()) {
        const glm::dvec2 place = context.map.vertices[vertex].position;
        if (context.index.linesAt(vertex).empty())
            context.warn(Check::UnusedVertex, vertex,
                         formatted("Vertex {} at {} is not used by any linedef", vertex.index, coordinatesText(place)),
                         unusedVertexFix(vertex));
        else if (const auto [first, isNew] = firstAt.emplace(place, vertex); !isNew)
            context
                .warn(Check::DuplicateVertex, vertex,
                      formatted("Vertices {} and {} are both at {}", first->second.index, vertex.index,
                                coordinatesText(place)),
                      mergeVerticesFix(vertex, first->second))
                .others.vertices = {first->second};
    }
}

} // namespace wadwright
