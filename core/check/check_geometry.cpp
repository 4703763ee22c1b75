// References, outlines, lines and vertices.

#include "core/check/meeting.h"
#include "core/check/repairs.h"
#include "core/check/survey.h"
#include "core/game/features.h"

namespace wadwright {
namespace {

/// As "vertex 70, which does not exist".
template <class Element>
std::string absent(Ref<Element> ref) {
    return ref.isNone() ? formatted("no {}", kindName<Element>)
                        : formatted("{} {}, which does not exist", kindName<Element>, ref.number());
}

void checkEnds(Survey& survey, LinedefId id) {
    const Linedef& line = survey.map.linedefs[id];
    for (const bool isEnd : {false, true})
        if (const Ref<Vertex> end = isEnd ? line.end : line.start; !survey.map.vertices.resolve(end))
            survey
                .add(Check::DanglingReference, Severity::Error, id,
                     formatted("Linedef {} {} at {}", id.index, isEnd ? "ends" : "starts", absent(end)),
                     lineRemovalFix(id))
                .part = isEnd ? 1 : 0;
}

void checkSides(Survey& survey, LinedefId id) {
    const Linedef& line = survey.map.linedefs[id];
    const auto add = [&](std::uint32_t part, const std::string& what) {
        survey
            .add(Check::DanglingReference, Severity::Error, id, formatted("Linedef {} has {}", id.index, what),
                 refacingFix(survey.index, {id}))
            .part = part;
    };
    if (line.front.isNone() && line.back.isNone())
        survey
            .add(Check::DanglingReference,
                 survey.errorWithout(survey.map.format == MapFormat::Udmf ? feature::skipsUdmfFaults
                                                                          : feature::skipsLinesWithoutSides),
                 id, formatted("Linedef {} has no sides", id.index), refacingFix(survey.index, {id}))
            .part = 2;
    else if (line.front.isNone())
        add(2, "no front side");
    else if (!sidedefOn(survey.map, {id, false}))
        add(2, "as its front " + absent(line.front));
    if (!line.back.isNone() && !sidedefOn(survey.map, {id, true}))
        add(3, "as its back " + absent(line.back));

    const bool isFlagged = line.flags.has(LineFlag::TwoSided);
    if (line.front.isNone() || isFlagged != line.back.isNone())
        return;
    survey.add(Check::TwoSidedFlag, isFlagged ? survey.errorWithout(feature::skipsMissingBackSides) : Severity::Warning,
               id,
               isFlagged ? formatted("Linedef {} is flagged two-sided, but has no back side", id.index)
                         : formatted("Linedef {} has a back side, but is not flagged two-sided", id.index),
               changeFix(isFlagged ? "Clear the flag" : "Set the flag", id, [](Linedef& changed) {
                   changed.flags.set(LineFlag::TwoSided, !changed.back.isNone());
                   if (changed.back.isNone())
                       changed.flags.set(LineFlag::Blocking);
               }));
}

void checkSectorOf(Survey& survey, SidedefId id) {
    const Ref<Sector> sector = survey.map.sidedefs[id].sector;
    if (survey.map.sectors.resolve(sector))
        return;
    auto lines = survey.index.usersOf(id) | std::views::transform(&LineSide::line) | std::ranges::to<std::vector>();
    if (lines.empty()) {
        const bool isUdmf = survey.map.format == MapFormat::Udmf;
        survey.add(Check::DanglingReference, isUdmf ? survey.errorWithout(feature::skipsUdmfFaults) : Severity::Warning,
                   id, formatted("Sidedef {}, which no line uses, faces {}", id.index, absent(sector)), removalFix(id));
        return;
    }
    std::string message =
        formatted("Sidedef {}, of linedef {}, faces {}", id.index, lines.front().index, absent(sector));
    survey.add(Check::DanglingReference, Severity::Error, id, std::move(message),
               refacingFix(survey.index, std::move(lines)));
}

/// Another fix may have cut a line there since.
Fix looseVertexFix(VertexId vertex) {
    Fix fix = removalFix(vertex);
    fix.apply = [vertex, remove = std::move(fix.apply)](Document& document, const EditDefaults& defaults) {
        return document.index().linesAt(vertex).empty() ? remove(document, defaults) : Result<>();
    };
    return fix;
}

bool hasSector(const Map& map, LinedefId line) {
    return sectorOn(map, {line, false}) || sectorOn(map, {line, true});
}

/// Only the first meeting of each kind, so that the list grows no faster than the map.
void checkMeetings(Survey& survey, LinedefId id, const Edge& edge) {
    std::set<Check> reported;
    for (const LinedefId other : survey.index.linesNear(boxAround(edge))) {
        if (other <= id)
            continue;
        const Edge otherEdge = *edgeOf(survey.map, {other});
        const Meeting meeting = meetingOf(edge, otherEdge);
        const Check check = meeting == Meeting::Overlapping ? Check::OverlappingLines : Check::CrossingLines;
        if (meeting == Meeting::None || !hasSector(survey.map, other) || !reported.insert(check).second)
            continue;
        const std::string how =
            meeting == Meeting::Overlapping
                ? "lie on one another"
                : formatted("{} at {} without a common vertex", meeting == Meeting::Crossing ? "cross" : "meet",
                            placeText(intersectionOf(edge, otherEdge)));
        survey.warn(check, id, formatted("Linedefs {} and {} {}", id.index, other.index, how), stitchingFix(id, other))
            .others.linedefs = {other};
    }
}

} // namespace

void checkReferences(Survey& survey) {
    for (const LinedefId line : survey.map.linedefs.ids()) {
        checkEnds(survey, line);
        checkSides(survey, line);
    }
    for (const SidedefId sidedef : survey.map.sidedefs.ids())
        checkSectorOf(survey, sidedef);
}

void checkOutlines(Survey& survey) {
    for (const SectorId sector : survey.map.sectors.ids()) {
        const Gaps gaps = gapsOf(survey.index, sector);
        if (gaps.ends.empty() || survey.stop.stop_requested())
            continue;
        const std::string where =
            gaps.ends.size() == 1
                ? formatted("at {} and goes on at {}", placeText(gaps.ends.front()), placeText(gaps.starts.front()))
                : formatted("in {} places, as at {}", gaps.ends.size(), placeText(gaps.ends.front()));
        survey.warn(Check::UnclosedSector, sector,
                    formatted("Sector {} is not closed: its outline breaks off {}", sector.index, where),
                    closingFix(survey.index, sector));
    }
}

void checkLines(Survey& survey) {
    for (const LinedefId line : survey.map.linedefs.ids()) {
        const auto edge = edgeOf(survey.map, {line});
        if (!edge || survey.stop.stop_requested())
            continue;
        if (edge->from == edge->to)
            survey.warn(Check::ZeroLengthLine, line,
                        formatted("Linedef {} starts and ends at {}", line.index, placeText(edge->from)),
                        lineRemovalFix(line));
        else if (hasSector(survey.map, line))
            checkMeetings(survey, line, *edge);
    }
}

void checkVertices(Survey& survey) {
    std::map<glm::dvec2, VertexId, SweepOrder> firstAt;
    for (const VertexId vertex : survey.map.vertices.ids()) {
        const glm::dvec2 place = survey.map.vertices[vertex].position;
        if (survey.index.linesAt(vertex).empty())
            survey.warn(Check::LooseVertex, vertex,
                        formatted("Vertex {} at {} belongs to no line", vertex.index, placeText(place)),
                        looseVertexFix(vertex));
        else if (const auto [first, isNew] = firstAt.emplace(place, vertex); !isNew)
            survey
                .warn(
                    Check::DoubledVertex, vertex,
                    formatted("Vertices {} and {} are both at {}", first->second.index, vertex.index, placeText(place)),
                    weldingFix(vertex, first->second))
                .others.vertices = {first->second};
    }
}

} // namespace wadwright
