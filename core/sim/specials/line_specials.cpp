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

} // namespace wadwright
