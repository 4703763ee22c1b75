#include "core/sim/movers/doors.h"

#include "core/base/tics.h"

#include <limits>

namespace wadwright {
namespace {

using Action = LineSpecial::Action;

constexpr double doorLip = 4; ///< An open door stops this far below the lowest neighbouring ceiling.
constexpr int closeAfter30Seconds = 10;
constexpr int openAfter5Minutes = 14;

} // namespace

SectorMover planDoor(const Map& map, const Topology& topology, SectorId sector, const LineSpecial& special) {
    SectorMover door{.sector = sector,
                     .plane = SectorPlane::Ceiling,
                     .kind = SectorMover::Kind::Door,
                     .speed = special.speed,
                     .up = special.action == Action::DoorOpenClose || special.action == Action::DoorOpen,
                     // The door closes down to the floor, whatever height the floor has by then.
                     .bottom = {std::numeric_limits<double>::lowest()},
                     .top = {SectorNeighbours(map, topology, sector).lowest(SectorPlane::Ceiling) - doorLip},
                     .delay = special.delay};
    if (special.action == Action::DoorOpenClose)
        door.top.wait = special.wait;
    if (special.action == Action::DoorCloseOpen) {
        door.bottom.wait = special.wait;
        door.top.height = map.sectors[sector].ceilingHeight;
    }
    return door;
}

std::optional<SectorMover> planTimedDoor(const Map& map, const Topology& topology, Game game, SectorId sector) {
    const int special = basicSectorSpecial(map, game, sector);
    if (special != closeAfter30Seconds && special != openAfter5Minutes)
        return std::nullopt;
    SectorMover door = planDoor(map, topology, sector, {.action = Action::DoorOpenClose, .speed = 2, .wait = 150});
    door.up = special == openAfter5Minutes;
    door.delay = (door.up ? 300 : 30) * ticsPerSecond;
    return door;
}

} // namespace wadwright
