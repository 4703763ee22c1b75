#pragma once

#include "core/game/port.h"

#include <string>
#include <vector>

namespace wadwright {

enum class ThingCategory { Player, Monster, Weapon, Ammo, Health, Powerup, Key, Obstacle, Light, Decoration, Marker };

struct ThingType {
    int type = 0;
    std::string name;
    ThingCategory category = ThingCategory::Marker;
    std::string sprite; ///< Four letters and the frame that it spawns with, as "TROOA". Empty if it is invisible.
    float radius = 20;
    float height = 16; ///< As the game has it, which for many decorations is not the height of their picture.
    bool hangs = false;
    bool fullBright = false;
    PortSet ports = PortSet::all();
    bool doom2Only = false; ///< The first game's IWAD lacks its pictures or sounds.
    bool solid = false;
    std::vector<std::string> arguments; ///< What its arguments mean while it has no special.
};

} // namespace wadwright
