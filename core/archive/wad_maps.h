#pragma once

#include "core/archive/wad.h"
#include "core/map/binary/binary_reader.h"
#include "core/map/map.h"

namespace wadwright {

/// Identifies a map's lumps in a WAD.
struct MapEntry {
    std::shared_ptr<const Wad> wad;
    std::string name;
    MapFormat format = MapFormat::Doom;
    std::span<const Lump> lumps; ///< The lumps that follow the marker.

    [[nodiscard]] const Lump& marker() const { return *(lumps.data() - 1); }
    /// Returns the data of the map's last lump with that name, or an empty span if there is none.
    [[nodiscard]] Bytes bytesOf(std::string_view lump) const;
    [[nodiscard]] BinaryLumps binaryLumps() const;
    /// Returns the TEXTMAP as UTF-8, without a byte order mark. The result may point into the WAD's memory.
    [[nodiscard]] QByteArray text() const;
};

/// Returns whether this is the name of a map lump in the Doom or Hexen format.
[[nodiscard]] bool isBinaryMapLump(std::string_view name);

/// Returns the maps in file order. Any lump that is followed by map lumps is a marker. If two maps have the same name,
/// the later one counts.
[[nodiscard]] std::vector<MapEntry> mapsIn(const std::shared_ptr<const Wad>& wad);

/// Finds a map by its name, which must be in upper case.
[[nodiscard]] std::optional<MapEntry> mapIn(const std::shared_ptr<const Wad>& wad, std::string_view name);

/// Returns a hash of the lumps that hold the map's elements, to detect whether a file still has the same map.
[[nodiscard]] QByteArray elementsDigest(const MapEntry& entry);

/// Reads the map. An error names the file, the map, the lump and the cause.
[[nodiscard]] Result<Map> readMap(const MapEntry& entry);

} // namespace wadwright
