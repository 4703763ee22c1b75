#pragma once

// Converts a map to another format, UDMF namespace or source port. This is the entry point of the folder.

#include "core/base/error.h"
#include "core/map/convert/conversion_job.h"
#include "core/map/dialect.h"

namespace wadwright {

struct Conversion {
    Map map;                         ///< The converted map. Its elements keep their ids.
    std::vector<std::string> losses; ///< One message for each kind of data that was lost or changed.
};

/// Returns the default port for a format: vanilla for the game's own format, DSDA-Doom for the "dsda" namespace, and
/// GZDoom otherwise.
[[nodiscard]] Port portOfDialect(const Dialect& dialect, Game game);

/// Returns a target with empty game tables. Converting to it removes only what the format cannot store.
[[nodiscard]] TargetEngine formatOnlyTarget(const Dialect& dialect, Game game = Game::Doom);

/// Converts the map to the target's format. Whatever the target does not support is replaced with an equivalent, or is
/// removed and reported. It is an error if the map has too many elements or coordinates that are out of range.
[[nodiscard]] Result<Conversion> convertMap(Map map, const TargetEngine& target, const ConversionContext& context = {});

/// The textures that replace those whose names the format cannot hold.
struct FallbackTextures {
    std::string wall;
    std::string floor;
    std::string ceiling;
};

/// Converts a copied part of a map for pasting. It works like `convertMap`, but does not round positions or renumber
/// tags. A part that is already in the target's format is returned unchanged.
[[nodiscard]] Conversion convertForPaste(Map copied, const TargetEngine& target, const FallbackTextures& fallbacks);

} // namespace wadwright
