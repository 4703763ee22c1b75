#pragma once

// This is the parser for MAPINFO, ZMAPINFO and UMAPINFO. It reads only what MapDescription holds.

#include "core/base/byte_reader.h"
#include "core/base/error.h"
#include "core/game/port.h"

#include <map>
#include <optional>
#include <vector>

namespace wadwright {

class Resources;

/// A map's entry. A field is empty if the lump does not set it.
struct MapDescription {
    std::string title; ///< If it starts with "$", the rest is the name of a string in LANGUAGE.
    std::string sky;
    std::optional<int> warpNumber;   ///< Hexen's `warptrans`, which is the number that -warp takes.
    bool forcesWorldPanning = false; ///< If true, all texture offsets are in map units instead of texels.
};

struct MapInfoLump {
    std::map<std::string, MapDescription> maps;
    std::vector<std::string> includes;
};

/// Parses MAPINFO, in Hexen's syntax or ZDoom's newer one, and UMAPINFO. An error includes the line number.
[[nodiscard]] Result<MapInfoLump> parseMapInfo(Bytes bytes);

/// The combined map entries of all loaded files. Lump names are in upper case.
struct MapDescriptions {
    Game game = Game::Doom; ///< The game whose IWAD is loaded.
    std::map<std::string, MapDescription> maps;

    /// A lump that cannot be read is skipped, with a warning.
    [[nodiscard]] static MapDescriptions read(const Resources& resources, std::vector<std::string>& warnings);

    /// Returns the map's title as `MapDescription` has it, or an empty string if it has none.
    [[nodiscard]] std::string titleOf(const std::string& map) const;
    /// Returns the map's sky texture. If no lump sets one, it returns the game's default for that map name.
    [[nodiscard]] std::string skyOf(const std::string& map) const;
    [[nodiscard]] bool forcesWorldPanning(const std::string& map) const;
};

} // namespace wadwright
