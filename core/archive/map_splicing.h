#pragma once

// Builds the list of a map's lumps, and replaces a map's lumps in a WAD in memory.

#include "core/archive/wad_maps.h"
#include "core/map/dialect.h"

namespace wadwright {

/// Returns whether saving generates the map lump with this name from the map's elements.
[[nodiscard]] bool isGeneratedLump(std::string_view lump);
/// Returns whether a map lump holds content that saving cannot generate, such as scripts.
[[nodiscard]] bool hasUserContent(const Lump& lump);

/// Returns the marker and the standard lumps of the map's format, in the order in which engines read them. Lumps that a
/// binary map lacks are returned empty, and its GL nodes and non-standard lumps are left out.
[[nodiscard]] std::vector<Lump> standardLumps(const MapEntry& entry);

/// Returns the marker and the standard lumps of an empty map.
[[nodiscard]] std::vector<Lump> emptyMapLumps(const std::string& name, MapFormat format);

/// Returns the lumps of an empty map in another dialect, with the marker and the scripts of `entry`.
[[nodiscard]] std::vector<Lump> emptyMapLumps(const MapEntry& entry, const Dialect& dialect);

/// Returns a message for each lump of `entry` that is lost in the other dialect. Generated lumps do not count.
[[nodiscard]] std::vector<std::string> lumpLosses(const MapEntry& entry, const Dialect& dialect);

/// Builds a WAD in memory in which `map`, a marker and its lumps, replaces the map of that name and its GL nodes. If
/// there is no such map, it is appended. Every other lump is kept. If `wad` is null, the result is a new PWAD.
[[nodiscard]] Result<MapEntry> spliceMap(const std::shared_ptr<const Wad>& wad, std::span<const Lump> map);

/// Builds a WAD in memory from the lumps and returns its map `name`. If `templateWad` is given, the WAD takes its path
/// and its type (IWAD or PWAD).
[[nodiscard]] Result<MapEntry> mapFromLumps(std::span<const Lump> lumps, const std::string& name,
                                            const Wad* templateWad);

/// Points the last lump with that name, which must exist, at `bytes`. The data is not copied.
void setLump(std::span<Lump> lumps, std::string_view name, Bytes bytes);
/// Points THINGS, LINEDEFS, SIDEDEFS, VERTEXES and SECTORS at the data of `map`.
void setBinaryLumps(std::span<Lump> lumps, const BinaryLumps& map);
/// Points TEXTMAP at `text`.
void setTextMap(std::span<Lump> lumps, std::string_view text);

/// Returns an error unless the name, which must be in upper case, is valid for a map marker.
[[nodiscard]] Result<> checkMapName(std::string_view name);

} // namespace wadwright
