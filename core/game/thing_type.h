#pragma once

#include "core/game/port.h"

#include <optional>
#include <string>
#include <vector>

namespace wadwright {

enum class ThingCategory { Player, Monster, Weapon, Ammo, Health, Powerup, Key, Obstacle, Light, Decoration, Marker };

struct ThingArgument {
    std::string title; ///< It is empty for an argument that the thing does not use.
    std::string help;
    int defaultValue = 0; ///< The value that a newly placed thing gets.
};

/// A variable of an actor that a UDMF map can set, with a field of the same name.
struct UserVariable {
    enum class Type { Flag, Integer, Real, Text };

    std::string key; ///< The name in lower case, which starts with "user_".
    Type type = Type::Integer;
};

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
    std::vector<ThingArgument> arguments; ///< These apply while the thing has no special.
    std::string className;                ///< The actor's class in GZDoom. It is empty if there is none.

    // The remaining members are set only by the definitions in the open files.
    std::string source; ///< The file and line of the definition.
    std::string group;  ///< The author's own category, which lists show in place of `category`.
    std::string icon;   ///< The picture that the author wants editors to show in place of `sprite`.
    float scaleX = 1;
    float scaleY = 1;
    std::string renderStyle = "normal"; ///< GZDoom's name for the style, in lower case.
    float alpha = 1;
    bool floats = false;
    std::optional<float> speed; ///< The length of a monster's step.
    std::vector<UserVariable> userVariables;
};

} // namespace wadwright
