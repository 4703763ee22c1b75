#pragma once

// Saves WADs that are inside a zip archive or a project folder.

#include "core/archive/container.h"
#include "core/save/replacement_check.h"

namespace wadwright {

struct WadDestination {
    QString path;
    std::string mapName; ///< The map's name if the WAD is in a `maps/` folder, and otherwise empty.
};

/// Returns the WAD that contains the map `name`, or else the WAD where a new map belongs. A new map normally gets a new
/// file in `maps/`. If the container is a .zip with a single WAD and no `maps/`, the map goes into that WAD instead.
[[nodiscard]] Result<WadDestination> destinationForMap(const Container& container, const std::string& name);

/// Saves an archive or a folder, with the `changed` WADs replacing those that have the same paths. Returns warnings.
/// What is written depends on `path`:
/// - The container's own path saves it in place.
/// - Another archive name, such as a .pk3, gets a copy of the archive. For a folder this is an error.
/// - Any other name gets a WAD: the container's only WAD, or else a new one with just the maps.
[[nodiscard]] Result<std::vector<std::string>> saveContainerAs(const Container& container,
                                                               std::span<const std::shared_ptr<const Wad>> changed,
                                                               const QString& path, const ReplacementCheck& check = {});

} // namespace wadwright
