#pragma once

// Taking a map's lumps out of a WAD's directory, and putting others in their place.

#include "core/archive/wad_maps.h"
#include "core/map/dialect.h"

namespace wadwright {

/// Whether a save makes a map's lump of that name from its elements.
[[nodiscard]] bool isMadeAnew(std::string_view lump);
/// Whether a map's lump holds something of its own, such as scripts.
[[nodiscard]] bool isAuthored(const Lump& lump);

/// The marker and the lumps of the map's format, in the order in which engines read them. Those that a binary map lacks
/// are empty. GL nodes and foreign lumps are left out.
[[nodiscard]] std::vector<Lump> standardLumps(const MapEntry& entry);

/// The same for a map without elements.
[[nodiscard]] std::vector<Lump> emptyMapLumps(const std::string& name, MapFormat format);

/// The same in another dialect, with the marker and the scripts of `entry`.
[[nodiscard]] std::vector<Lump> emptyMapLumps(const MapEntry& entry, const Dialect& dialect);

/// What those leave out of the lumps of `entry`, in words, apart from what is built anew.
[[nodiscard]] std::vector<std::string> lumpLosses(const MapEntry& entry, const Dialect& dialect);

/// A WAD in memory that has `map`, a marker and its lumps, in place of the map of that name and its GL nodes, or else
/// at its end. Every other lump is kept. Without `wad` it is a new PWAD.
[[nodiscard]] Result<MapEntry> spliceMap(const std::shared_ptr<const Wad>& wad, std::span<const Lump> map);

/// The map `name` of a WAD in memory that has these lumps, and the path and kind of `like`, if that is given.
[[nodiscard]] Result<MapEntry> mapAmong(std::span<const Lump> lumps, const std::string& name, const Wad* like);

/// An error unless a marker can have that name, which is in upper case.
[[nodiscard]] Result<> checkMapName(std::string_view name);

} // namespace wadwright
