#pragma once

#include "core/archive/wad.h"
#include "core/map/map.h"

namespace wadwright {

/// Where a map lies in a WAD.
struct MapEntry {
    std::shared_ptr<const Wad> wad;
    std::string name;
    MapFormat format = MapFormat::Doom;
    std::span<const Lump> lumps; ///< Those after the marker.
};

/// In the file's order. A marker is any lump that map lumps follow; of two with one name the later counts.
[[nodiscard]] std::vector<MapEntry> mapsIn(const std::shared_ptr<const Wad>& wad);

/// An error names the file, the map, the lump and the cause.
[[nodiscard]] Result<Map> readMap(const MapEntry& entry);

} // namespace wadwright
