#pragma once

// These types describe the actors that are built into the engines, which a project's definitions change or inherit
// from. core/game_tables loads them.

#include <optional>
#include <string>
#include <vector>

namespace wadwright {

/// Doom Builder stores its 3D camera in the map as a thing of this type, whatever port the map is for.
inline constexpr int editorCameraType = 32000;

/// One of GZDoom's classes. A value that is not set is inherited.
struct EngineClass {
    std::string name;
    std::string parent;
    std::optional<double> radius;
    std::optional<double> height;
    std::optional<double> scaleX;
    std::optional<double> scaleY;
    std::optional<double> alpha;
    std::optional<double> speed;
    std::string renderStyle;
    std::vector<std::string> flags; ///< Changes such as "+solid", of the flags that matter to an editor.
    std::string sprite;             ///< The sprite name and frame that it spawns with. "TNT1A" is invisible.
    bool fullBright = false;
    bool isInEveryGame = false; ///< Its thing type exists in a standalone game too.
};

/// A thing of Doom, as a DeHackEd "Thing" block changes it.
struct DehackedThing {
    int type = -1;
    int spawnFrame = 0;
    double radius = 0;
    double height = 0;
    int speed = 0;
    int bits = 0;
};

/// A state of Doom, as a DeHackEd "Frame" block changes it.
struct DehackedFrame {
    int sprite = 0;
    int subnumber = 0; ///< The frame letter's index, plus 32768 if it is bright.
    int tics = 0;
    int next = 0;
};

struct DehackedTables {
    std::vector<DehackedThing> things; ///< The first is "Thing 1".
    std::vector<DehackedFrame> frames;
};

} // namespace wadwright
