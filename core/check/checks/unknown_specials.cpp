// Checks for linedef, thing and sector specials that the target engine does not have.

#include "core/check/check_context.h"
#include "core/check/fixes.h"
#include "core/game/features.h"
#include "core/map/dialect.h"
#include "core/sim/specials/line_specials.h"

namespace wadwright {
namespace {

/// `special` is what the number means in other ports. It is null if no port has a special with that number.
template <class Element>
void reportUnknownSpecial(CheckContext& context, Id<Element> id, int number, const LineSpecial* special) {
    context.warn(Check::UnknownSpecial, id,
                 formatted("{} {} has special {}{}, which {}", std::same_as<Element, Thing> ? "Thing" : "Linedef",
                           id.index, number, special ? formatted(" ({})", special->name) : "",
                           context.target.describeRequiredPort(special ? special->ports : PortSet())),
                 clearSpecialFix(id));
}

void checkUnknownSpecials(CheckContext& context) {
    const Map& map = context.map;
    const TargetEngine& target = context.target;
    for (const LinedefId id : map.linedefs.ids()) {
        const Linedef& line = map.linedefs[id];
        if (line.special == 0 || context.hasSpecial(line.special))
            continue;
        const auto special = lineSpecial(context.tables, map, line);
        reportUnknownSpecial(context, id, line.special, special ? &*special : nullptr);
    }
    for (const ThingId id : map.things.ids()) {
        const int number = map.things[id].special;
        if (number == 0 || !hasHexenSpecials(map) || context.hasSpecial(number))
            continue;
        const ActionSpecial* action = context.tables.action(number);
        reportUnknownSpecial(context, id, number, action ? &action->effect : nullptr);
    }
    for (const SectorId id : map.sectors.ids())
        if (const int special = map.sectors[id].special; !target.hasSectorSpecial(special))
            context.add(Check::UnknownSpecial,
                        context.errorUnlessPortHas(feature::skipsUnknownSectorSpecials(target.game())), id,
                        formatted("Sector {} has special {}, which {}", id.index, special,
                                  target.describeRequiredPort(portsWithSectorSpecial(target.sectorTable(), special))),
                        clearSpecialFix(id));
}

} // namespace

MapCheck unknownSpecialsCheck() {
    return checkUnknownSpecials;
}

} // namespace wadwright
