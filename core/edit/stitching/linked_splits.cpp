#include "core/edit/stitching/linked_splits.h"

#include "core/edit/document/format_limits.h"
#include "core/edit/stitching/link_ids.h"
#include "core/map/tags.h"

namespace wadwright {
namespace {

/// Returns the member's line, turned so that it runs the same way as the group's first line.
Edge alignedEdgeOf(const LinkedLines::Member& member) {
    return member.isFlipped ? Edge{member.edge.to, member.edge.from} : member.edge;
}

/// Returns the point of `to` that corresponds to a point of `from`. Rounding may have put that point slightly beside
/// its line. A line of the same length gets the same bend, because the two sides of a portal must fit exactly.
glm::dvec2 matchingPoint(const Edge& from, const Edge& to, glm::dvec2 point, double tolerance) {
    const glm::dvec2 along = to.to - to.from;
    const glm::dvec2 own = from.to - from.from;
    const double bend = std::abs(lengthOf(from) - lengthOf(to)) < tolerance
                            ? glm::dot(point - from.from, glm::dvec2(-own.y, own.x)) / glm::dot(own, own)
                            : 0;
    return to.from + fractionAlong(from, point) * along + bend * glm::dvec2(-along.y, along.x);
}

/// Collects everything that is linked to `first`, directly or not.
LinkedLines linesLinkedTo(const Map& map, std::span<const LineLink> links, LinedefId first) {
    LinkedLines group;
    std::vector<LinedefId> toVisit;
    const auto add = [&](LinedefId line, bool isFlipped) {
        if (group.members.try_emplace(line, *edgeOf(map, {line}), isFlipped, std::vector{line}).second)
            toVisit.push_back(line);
    };
    for (add(first, false); !toVisit.empty();) {
        const LinedefId line = toVisit.back();
        toVisit.pop_back();
        const bool isFlipped = group.members[line].isFlipped;
        for (const LineLink& link : links) {
            if (link.source == line)
                group.links.push_back(link);
            if (link.source == line || link.destination == line)
                add(link.source == line ? link.destination : link.source, isFlipped == link.isReversed);
        }
    }
    return group;
}

Result<> checkSplittable(const LinkedLines& group, double tolerance) {
    for (const LineLink& link : group.links) {
        const LinkedLines::Member& source = group.members.at(link.source);
        const LinkedLines::Member& destination = group.members.at(link.destination);
        if ((source.isFlipped == destination.isFlipped) != link.isReversed)
            return cannotSplit(link, "its lines are linked both normally and reversed");
        if (link.isPortal && std::abs(lengthOf(source.edge) - lengthOf(destination.edge)) > 2 * tolerance)
            return cannotSplit(link, "its two lines differ in length");
    }
    return {};
}

} // namespace

std::unexpected<Error> cannotSplit(const LineLink& link, std::string_view reason) {
    return fail("the {} from linedef {} to linedef {} cannot be split, because {}. Remove its special, make the edit, "
                "and link the pieces yourself",
                link.isPortal ? "portal" : "teleport", link.source.index, link.destination.index, reason);
}

void LinkedSplits::beforeSplit(LinedefId line) {
    const Map& map = m_edit.map();
    if (m_origins.contains(line) || (map.linedefs[line].special == 0 && tagsOf(map, map.linedefs[line]).empty()))
        return;
    if (!m_links) {
        m_links = findLineLinks(map);
        const auto hasLength = [&](LinedefId end) {
            const auto edge = edgeOf(map, {end});
            return edge && edge->from != edge->to;
        };
        std::erase_if(*m_links,
                      [&](const LineLink& link) { return !hasLength(link.source) || !hasLength(link.destination); });
    }
    LinkedLines group = linesLinkedTo(map, *m_links, line);
    if (group.links.empty())
        return;
    for (const auto& [member, unused] : group.members)
        m_origins[member] = {m_groups.size(), member};
    m_groups.push_back(std::move(group));
}

void LinkedSplits::afterSplit(LinedefId line, LinedefId secondHalf) {
    if (!m_origins.contains(line))
        return;
    const auto [group, origin] = m_origins[secondHalf] = m_origins[line];
    std::vector<LinedefId>& pieces = m_groups[group].members[origin].pieces;
    pieces.insert(std::ranges::find(pieces, line) + 1, secondHalf);
    m_newCuts.push_back({origin, edgeOf(m_edit.map(), {secondHalf})->from});
}

Result<> LinkedSplits::splitOtherEnds(const Splitter& split) {
    std::vector<Cut> cuts = std::exchange(m_newCuts, {});
    while (!cuts.empty()) {
        const Cut cut = cuts.back();
        cuts.pop_back();
        if (Result<> repeated = repeatCut(cut, cuts, split); !repeated)
            return repeated;
    }
    // The splits that were just made are all repetitions.
    m_newCuts.clear();
    return {};
}

Result<> LinkedSplits::repeatCut(const Cut& cut, std::vector<Cut>& others, const Splitter& split) {
    const Map& map = m_edit.map();
    const double tolerance = stitchTolerance(map.format);
    const LinkedLines& group = m_groups[m_origins[cut.line].first];
    if (Result<> splittable = checkSplittable(group, tolerance); !splittable)
        return splittable;
    const Edge from = alignedEdgeOf(group.members.at(cut.line));
    for (const auto& [line, member] : group.members) {
        if (line == cut.line)
            continue;
        const glm::dvec2 point = matchingPoint(from, alignedEdgeOf(member), cut.point, tolerance);
        // The edit may have split both ends itself.
        const auto same = std::ranges::find_if(others, [&](const Cut& other) {
            return other.line == line && glm::distance(other.point, point) < 2 * tolerance;
        });
        if (same != others.end()) {
            others.erase(same);
            continue;
        }
        const auto piece = std::ranges::find_if(member.pieces, [&](LinedefId each) {
            return fractionAlong(member.edge, edgeOf(map, {each})->to) > fractionAlong(member.edge, point);
        });
        if (piece == member.pieces.end() || !split(*piece, point))
            return cannotSplit(group.links.front(),
                               formatted("linedef {} has no room for a vertex at the matching point", line.index));
    }
    return {};
}

Result<> LinkedSplits::relink(const Swapper& swap) {
    for (LinkedLines& group : m_groups)
        if (Result<> linked = linkPieces(m_edit, group, swap); !linked)
            return linked;
    return {};
}

} // namespace wadwright
