#pragma once

// This is the parser for the ANIMDEFS lump of Hexen and ZDoom, which defines animated textures and switches. It skips
// the commands that the editor does not use.

#include "core/definitions/animated.h"

namespace wadwright {

struct AnimDefsLump {
    struct Frame {
        std::string name; ///< A picture's name, or a number, where 1 is the animation's base picture.
        int tics = 8;
    };
    struct Definition {
        bool isFlat = false;
        std::string name;
        std::vector<Frame> frames;
        bool isRange = false; ///< Whether its only frame is the last picture of a range, as in ANIMATED.
        bool oscillates = false;
    };

    std::vector<Definition> animations;
    /// Each pair is the "off" texture and the last frame of the "on" state.
    std::vector<SwitchPair> switches;
};

/// An error includes the line number.
[[nodiscard]] Result<AnimDefsLump> parseAnimDefs(Bytes bytes);

} // namespace wadwright
