#pragma once

// Saving where the WADs lie in an archive or a folder.

#include "core/archive/container.h"
#include "core/archive/replacement_check.h"

namespace wadwright {

struct WadPlace {
    QString path;
    std::string mapName; ///< As in Wad.
};

/// The WAD that has the map `name`, or else where a new one for it belongs: in `maps/`, or in the WAD of a zip that has
/// one and no `maps/`.
[[nodiscard]] Result<WadPlace> placeFor(const Container& container, const std::string& name);

/// Saves an archive or a folder in which the WADs `changed` take the place of those with their paths. `path` is its
/// own, or for an archive that of a copy; any other path gets a WAD of the maps alone. Returns warnings.
[[nodiscard]] Result<std::vector<std::string>> saveContainerAs(const Container& container,
                                                               std::span<const std::shared_ptr<const Wad>> changed,
                                                               const QString& path, const ReplacementCheck& check = {});

} // namespace wadwright
