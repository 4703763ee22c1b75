#pragma once

#include "core/game/port.h"

#include <map>
#include <string>

namespace wadwright {

/// What a wall texture's definition says about its scale.
struct TextureScale {
    double x = 1; ///< Texels to a map unit.
    double y = 1;
    bool worldPanning = false; ///< A sidedef's offsets are in map units, and not in texels.
};

/// What new parts of a map get where there is no neighbour to take after. These names are in both Doom and Doom II.
struct EditDefaults {
    double floorHeight = 0;
    double ceilingHeight = 128;
    int light = 160;
    std::string floorTexture = "FLOOR4_8";
    std::string ceilingTexture = "CEIL3_5";
    std::string wallTexture = "STARTAN2";
    std::string doorTexture = "BIGDOOR2";
    std::string trackTexture = "DOORTRAK";
    /// These four are empty to leave the surface as it is.
    std::string doorFlat;
    std::string liftTexture;
    std::string teleporterFlat;
    std::string exitTexture;
    int thingType = 3001; ///< A common monster.
    Game game = Game::Doom;
    /// By name in upper case. Only textures with a scale or world panning are listed.
    std::map<std::string, TextureScale> wallScales;
};

} // namespace wadwright
