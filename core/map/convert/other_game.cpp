#include "core/map/convert/other_game.h"

#include "core/map/convert/losses.h"
#include "core/map/dialect.h"

namespace wadwright {
namespace {

/// Returns true, and records the loss, if the number does not have the same name in both games' tables.
bool isLostInOtherGame(int number, const auto& source, const auto& destination, std::string_view kind, Losses& losses) {
    const auto from = source.find(number);
    const auto to = destination.find(number);
    if (number == 0 ||
        (to == destination.end() ? from == source.end() : from != source.end() && from->second.name == to->second.name))
        return false;
    losses.add(formatted("{} {}{} is left out, because it was copied from another game", kind, number,
                         from == source.end() ? "" : " (" + from->second.name + ")"));
    return true;
}

} // namespace

Conversion convertToOtherGame(Map map, const GameTables& source, const GameTables& destination) {
    Losses losses;
    for (const ThingId id : map.things.ids() | std::ranges::to<std::vector>()) {
        losses.at("thing", id.index);
        if (isLostInOtherGame(map.things[id].type, source.things, destination.things, "thing type", losses))
            map.things.exchange(id, std::nullopt);
    }
    // Action specials are the same in every game.
    if (!hasHexenSpecials(map)) {
        changeEach(map.linedefs, losses, [&](Linedef& line) {
            if (isLostInOtherGame(line.special, source.lineSpecials, destination.lineSpecials, "special", losses))
                line.special = 0;
        });
        changeEach(map.sectors, losses, [&](Sector& sector) {
            if (isLostInOtherGame(sector.special, source.sectors.specials, destination.sectors.specials,
                                  "sector special", losses))
                sector.special = 0;
        });
    }
    return {std::move(map), losses.lines()};
}

} // namespace wadwright
