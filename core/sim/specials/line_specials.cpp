#include "core/sim/specials/line_specials.h"

#include "core/game/generalised_specials.h"
#include "core/map/dialect.h"
#include "core/map/tags.h"
#include "core/sim/specials/action_specials.h"

namespace wadwright {
namespace {

constexpr double doomCrusherGap = 8;

} // namespace

std::optional<LineSpecial> lineSpecial(const GameTables& tables, int number) {
    const auto found = tables.lineSpecials.find(number);
    return found == tables.lineSpecials.end() ? decodeGeneralised(number) : found->second;
}

std::optional<LineSpecial> lineSpecial(const GameTables& tables, const Map& map, const Linedef& line) {
    if (line.special == 0)
        return std::nullopt;
    if (hasHexenSpecials(map)) {
        const ActionSpecial* action = tables.action(line.special);
        return action ? std::optional(effectOf(*action, map.format, line)) : std::nullopt;
    }
    auto special = lineSpecial(tables, line.special);
    if (!special)
        return std::nullopt;
    special->tag = doomTagOf(line);
    if (special->action == LineSpecial::Action::Crusher)
        special->amount = doomCrusherGap;
    return special;
}

std::optional<LineSpecial> floorMoveAfter(const LineSpecial& special, bool hadEffect, const Map& map,
                                          const Linedef& line) {
    const bool isAction = hasHexenSpecials(map);
    if (isAction ? line.special != 251 : line.special != 151 && line.special != 166 && line.special != 186)
        return std::nullopt;
    // Boom's two switches lower the floors only if no ceiling could start. GZDoom's FloorAndCeiling_LowerRaise
    // imitates them if its last argument is 1998.
    if (hadEffect && (isAction ? line.args[3] == 1998 : line.special != 151))
        return std::nullopt;
    LineSpecial floor = special;
    floor.action = LineSpecial::Action::Floor;
    floor.up = false;
    floor.target = LineSpecial::Target::LowestFloor;
    if (isAction)
        floor.speed = line.args[1] / 8.0;
    return floor;
}

} // namespace wadwright
