#pragma once

// Saves WADs that are inside a zip archive or a project folder.

#include "core/archive/container.h"
#include "core/save/replacement_check.h"

namespace wadwright {

struct WadDestination {
    QString path;
    std::string mapName; ///< See `Wad::mapName`.
};

/// Returns the WAD that contains the map `name`, or else the WAD where a new map belongs. That is a new file in
/// `maps/`, unless the container is a .zip with a single WAD and no `maps/`.
[[nodiscard]] Result<WadDestination> destinationForMap(const Container& container, const std::string& name);

/// Saves an archive or a folder, with the `changed` WADs replacing those that have the same paths. `path` is the
/// container's own path or, for an archive, the path of a copy. Any other path gets a WAD with only the maps. Returns
/// warnings.
[[nodiscard]] Result<std::vector<std::string>> saveContainerAs(const Container& container,
                                                               std::span<const std::shared_ptr<const Wad>> changed,
                                                               const QString& path, const ReplacementCheck& check = {});

} // namespace wadwright
