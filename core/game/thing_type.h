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
    /// The four-letter sprite name and the spawn frame, such as "TROOA". It is empty for an invisible thing.
    std::string sprite;
    float radius = 20;
    float height = 16; ///< The height that the game uses. For many decorations it differs from the sprite's height.
    bool hangs = false;
    bool fullBright = false;
    PortSet ports = PortSet::all();
    bool doom2Only = false; ///< Doom 1's IWAD lacks the thing's sprites or sounds.
    bool solid = false;
    std::vector<std::string> arguments; ///< The names of the thing's arguments, which apply while it has no special.
};

} // namespace wadwright
