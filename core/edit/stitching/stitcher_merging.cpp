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

std::vector<Stitcher::Claim> Stitcher::claimsOn(LineSide side) const {
    const Map& map = m_edit.map();
    std::vector<Claim> claims{{sectorOn(map, side), detachedSidedefOn(map, side), motionOf(side.line)}};
    if (const auto merged = m_merged.find(side); merged != m_merged.end())
        claims.insert(claims.end(), merged->second.begin(), merged->second.end());
    return claims;
}

void Stitcher::merge(LinedefId kept, LinedefId dropped) {
    const Map& map = m_edit.map();
    const bool opposed = edgeOf(map, {kept})->from != edgeOf(map, {dropped})->from;
    for (const bool isBack : {false, true}) {
        if (const SectorOrVoid sector = sectorOn(map, {dropped, isBack})) {
            m_outlines.isRegular(sector);
            m_outlines.edges(*sector);
        }
        if (sidedefOn(map, {dropped, isBack}) || sidedefOn(map, {dropped, !isBack}))
            for (Claim& claim : claimsOn({dropped, isBack}))
                m_merged[{kept, isBack != opposed}].push_back(std::move(claim));
    }
    m_lines.try_emplace(kept);
    m_assignment.removeLine(dropped);
}

void Stitcher::mergeOverlaps() {
    const Map& map = m_edit.map();
    const auto priority = [&](LinedefId line) {
        return std::tuple(sectorOn(map, {line, false}) || sectorOn(map, {line, true}), map.linedefs[line].special != 0,
                          motionOf(line) == LineMotion::Unmoved, ~line.index);
    };
    for (const auto& [line, state] : m_lines) {
        if (!state.dirty)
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
