#pragma once

// This is the parser for the ANIMDEFS lump of Hexen and ZDoom, which defines animated textures and switches. It skips
// the commands that the editor does not use.

#include "core/definitions/animated.h"

#include <glm/vec2.hpp>

#include <optional>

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

    /// A texture that the engine draws while it runs: a camera, canvas or fire texture.
    struct Canvas {
        std::string name;
        glm::ivec2 size{};
        std::optional<glm::ivec2> fit; ///< The size in map units.
        bool worldPanning = false;
    };

    std::vector<Definition> animations;
    std::vector<Canvas> canvases;
    /// Each pair is the "off" texture and the last frame of the "on" state.
    std::vector<SwitchPair> switches;
    std::vector<std::string> warnings; ///< Each starts with a line number.
};

/// A definition that cannot be read is left out, with a warning.
[[nodiscard]] AnimDefsLump parseAnimDefs(Bytes bytes);

} // namespace wadwright
