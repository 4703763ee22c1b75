#include "core/edit/operations/transform/mirror_scrollers.h"

#include "core/edit/stitching/line_edits.h"
#include "core/map/dialect.h"

namespace wadwright {
namespace {

/// Describes whether a line's special uses the line's direction and length as a vector.
enum class LineVector {
    None,
    Plain,
    WithControlSector, ///< The special also depends on the heights of the line's front sector.
};

LineVector vectorKindOf(const Map& map, const Linedef& line) {
    using enum LineVector;
    const int special = line.special;
    if (special == 0)
        return None;
    if (hasHexenSpecials(map)) {
        if ((special == 223 || special == 224) && (line.args[1] & 4) != 0)
            return (line.args[1] & 3) != 0 ? WithControlSector : Plain;
        return (special == 218 || special == 220) && line.args[3] != 0 ? Plain : None;
    }
    if ((special >= 214 && special <= 217) || (special >= 245 && special <= 248))
        return WithControlSector;
    return special == 224 || special == 225 || (special >= 250 && special <= 253) ? Plain : None;
}

/// Returns a line of the same sector that has no special or tag, the same length and the opposite direction.
std::optional<LinedefId> findUnusedOppositeLine(const MapIndex& index, LinedefId line,
                                                const std::vector<LinedefId>& candidates) {
    const Map& map = index.map();
    const SectorOrVoid sector = sectorOn(map, {line});
    const Edge lineEdge = edgeOf(map, {line}).value();
    for (const LineSide side : sector ? index.sidesOf(*sector) : std::vector<LineSide>())
        if (const Linedef& other = map.linedefs[side.line];
            !side.isBack && other.special == 0 && other.tag == 0 && std::ranges::binary_search(candidates, side.line))
            if (const auto edge = edgeOf(map, side); edge && edge->to - edge->from == lineEdge.from - lineEdge.to)
                return side.line;
    return std::nullopt;
}

} // namespace

void mirrorScrollerLines(Transaction& edit, const std::vector<LinedefId>& lines) {
    const Map& map = edit.map();
    std::vector<LinedefId> vectorLines = lines;
    std::erase_if(vectorLines, [&](LinedefId id) {
        return vectorKindOf(map, map.linedefs[id]) == LineVector::None || !edgeOf(map, {id});
    });
    for (const LinedefId id : vectorLines) {
        if (const auto opposite = findUnusedOppositeLine(edit.index(), id, lines)) {
            Linedef from = map.linedefs[id];
            edit.change(*opposite, [&](Linedef& to) {
                std::swap(from.special, to.special);
                std::swap(from.args, to.args);
                if (!hasHexenSpecials(map))
                    std::swap(from.tag, to.tag);
            });
            edit.set(id, std::move(from));
        } else if (sidedefOn(map, {id, true}) && (vectorKindOf(map, map.linedefs[id]) == LineVector::Plain ||
                                                  sectorOn(map, {id}) == sectorOn(map, {id, true}))) {
            flipLine(edit, id);
        }
    }
}

} // namespace wadwright
