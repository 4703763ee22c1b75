#include "core/check/port_guess.h"

#include "core/game/target_engine.h"
#include "core/map/dialect.h"
#include "core/sim/line_specials.h"

namespace wadwright {

Port portOfFormat(const Map& map, Game game) {
    const bool isTheGamesOwn = map.format == (game == Game::Hexen ? MapFormat::Hexen : MapFormat::Doom);
    return isTheGamesOwn ? Port::Doom : Port::ZDoom;
}

Port portOfMap(const GameTables& tables, const Map& map) {
    Port port = portOfFormat(map, tables.game);
    const Port last = hasHexenSpecials(map) ? Port::ZDoom : tables.game == Game::Doom ? Port::Mbf21 : Port::Doom;
    const auto need = [&](PortSet ports) {
        port = !ports.empty() && ports.first() <= last ? std::max(port, ports.first()) : port;
    };
    for (const LinedefId line : map.linedefs.ids())
        need(lineSpecial(tables, map, map.linedefs[line])
                 .transform([](const LineSpecial& special) { return special.ports; })
                 .value_or(PortSet()));
    // Old editors set all the high bits of a line's flags, which MBF21 tells by bit 11.
    for (const LinedefId line : map.linedefs.ids())
        if (const std::uint32_t bits = map.linedefs[line].otherFlagBits;
            map.format == MapFormat::Doom && (bits & 0x3000U) != 0 && (bits & 0x800U) == 0)
            need(PortSet::since(Port::Mbf21));
    for (const SectorId sector : map.sectors.ids())
        need(portsWithSectorSpecial(sectorTableFor(tables, map), map.sectors[sector].special));
    for (const ThingId thing : map.things.ids())
        if (const ThingType* type = tables.thing(map.things[thing].type))
            need(type->ports);
    return port;
}

} // namespace wadwright
