#include "core/edit/stitching/stitcher.h"

namespace wadwright {

std::vector<LinedefId> Stitcher::overlappingLines(LinedefId line) const {
    const auto edge = edgeOf(m_edit.map(), {line});
    if (!edge || edge->from == edge->to)
        return {};
    std::vector<LinedefId> result = m_edit.index().linesNear(boxAround(edge->from));
    std::erase_if(result, [&](LinedefId other) {
        const auto [from, to] = *edgeOf(m_edit.map(), {other});
        return other == line || !((from == edge->from && to == edge->to) || (from == edge->to && to == edge->from));
    });
    return result;
}

std::vector<Stitcher::SideCandidate> Stitcher::candidatesFor(LineSide side) const {
    const Map& map = m_edit.map();
    std::vector<SideCandidate> candidates{{sectorOn(map, side), detachedSidedefOn(map, side), motionOf(side.line)}};
    if (const auto merged = m_mergedSides.find(side); merged != m_mergedSides.end())
        candidates.insert(candidates.end(), merged->second.begin(), merged->second.end());
    return candidates;
}

void Stitcher::merge(LinedefId kept, LinedefId dropped) {
    const Map& map = m_edit.map();
    const bool hasOppositeDirection = edgeOf(map, {kept})->from != edgeOf(map, {dropped})->from;
    for (const bool isBack : {false, true}) {
        if (const SectorOrVoid sector = sectorOn(map, {dropped, isBack})) {
            // Cache the sector's state while it still has this line.
            m_outlines.isWellFormed(sector);
            m_outlines.edges(*sector);
        }
        if (sidedefOn(map, {dropped, isBack}) || sidedefOn(map, {dropped, !isBack}))
            for (SideCandidate& candidate : candidatesFor({dropped, isBack}))
                m_mergedSides[{kept, isBack != hasOppositeDirection}].push_back(std::move(candidate));
    }
    m_lines.try_emplace(kept);
    m_assignment.removeLine(dropped);
}

void Stitcher::mergeOverlaps() {
    const Map& map = m_edit.map();
    // Of two overlapping lines, prefer to keep one with a sector, then one with a special, then one that did not move,
    // and then the older one.
    const auto priority = [&](LinedefId line) {
        return std::tuple(sectorOn(map, {line, false}) || sectorOn(map, {line, true}), map.linedefs[line].special != 0,
                          motionOf(line) == LineMotion::Unmoved, ~line.index);
    };
    for (const auto& [line, state] : m_lines) {
        if (!state.isInNewPlace)
            continue;
        for (const LinedefId overlapping : overlappingLines(line)) {
            if (!map.linedefs.contains(line) || (state.rigid && stateOf(overlapping).rigid))
                continue;
            if (priority(line) > priority(overlapping))
                merge(line, overlapping);
            else
                merge(overlapping, line);
        }
    }
}

} // namespace wadwright
