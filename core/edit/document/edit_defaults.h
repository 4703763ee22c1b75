#pragma once

#include "core/game/port.h"

#include <map>
#include <string>

namespace wadwright {

/// The scale settings from a wall texture's definition.
struct TextureScale {
    double x = 1; ///< The scale, in texels per map unit.
    double y = 1;
    bool worldPanning = false; ///< If true, sidedef offsets are in map units instead of texels.
};

/// The values that new map elements get when there is no neighbour to copy from. The default textures and flats exist
/// in both Doom and Doom II.
struct EditDefaults {
    double floorHeight = 0;
    double ceilingHeight = 128;
    int light = 160;
    std::string floorTexture = "FLOOR4_8";
    std::string ceilingTexture = "CEIL3_5";
    std::string wallTexture = "STARTAN2";
    std::string doorTexture = "BIGDOOR2";
    std::string trackTexture = "DOORTRAK";
    std::string doorFlat;       ///< If it is empty, a new door keeps its ceiling flat.
    std::string liftTexture;    ///< If it is empty, a new lift keeps its wall textures.
    std::string teleporterFlat; ///< If it is empty, a new teleporter keeps its floor flat.
    std::string exitTexture;    ///< If it is empty, a new exit switch keeps its wall texture.
    int thingType = 3001;       ///< The default is the Imp.
    Game game = Game::Doom;
    /// The key is the upper-case texture name. Only textures that have a scale or world panning are listed.
    std::map<std::string, TextureScale> wallScales;
    bool forcesWorldPanning = false; ///< If true, MAPINFO gives every texture in this map world panning.
};

} // namespace wadwright
