#include "core/edit/stitcher.h"

namespace wadwright {

std::vector<LinedefId> Stitcher::twinsOf(LinedefId line) const {
    const auto edge = edgeOf(m_edit.map(), {line});
    if (!edge || edge->from == edge->to)
        return {};
    std::vector<LinedefId> twins = m_edit.index().linesNear(boxAround(edge->from));
    std::erase_if(twins, [&](LinedefId other) {
        const auto [from, to] = *edgeOf(m_edit.map(), {other});
        return other == line || !((from == edge->from && to == edge->to) || (from == edge->to && to == edge->from));
    });
    return twins;
}

std::vector<Stitcher::Claim> Stitcher::claimsOn(LineSide side) const {
    const Map& map = m_edit.map();
    std::vector<Claim> claims{{sectorOn(map, side), facingOf(map, side), shiftOf(side.line)}};
    if (const auto merged = m_merged.find(side); merged != m_merged.end())
        claims.insert(claims.end(), merged->second.begin(), merged->second.end());
    return claims;
}

void Stitcher::merge(LinedefId kept, LinedefId dropped) {
    const Map& map = m_edit.map();
    const bool opposed = edgeOf(map, {kept})->from != edgeOf(map, {dropped})->from;
    for (const bool isBack : {false, true}) {
        if (const Space sector = sectorOn(map, {dropped, isBack})) {
            m_outlines.isRegular(sector);
            m_outlines.edges(*sector);
        }
        if (sidedefOn(map, {dropped, isBack}) || sidedefOn(map, {dropped, !isBack}))
            for (Claim& claim : claimsOn({dropped, isBack}))
                m_merged[{kept, isBack != opposed}].push_back(std::move(claim));
    }
    m_lines.try_emplace(kept);
    m_remodelling.removeLine(dropped);
}

void Stitcher::mergeOverlaps() {
    const Map& map = m_edit.map();
    const auto worth = [&](LinedefId line) {
        return std::tuple(sectorOn(map, {line, false}) || sectorOn(map, {line, true}), map.linedefs[line].special != 0,
                          shiftOf(line) == Shift::Still, ~line.index);
    };
    for (const auto& [line, state] : m_lines) {
        if (!state.dirty)
            continue;
        for (const LinedefId twin : twinsOf(line)) {
            if (!map.linedefs.contains(line) || (state.rigid && stateOf(twin).rigid))
                continue;
            if (worth(line) > worth(twin))
                merge(line, twin);
            else
                merge(twin, line);
        }
    }
}

} // namespace wadwright
