#pragma once

// Putting an edited map into a WAD in memory, with nodes that fit it.

#include "core/archive/node_builder.h"
#include "core/map/renumbering.h"

#include <map>

namespace wadwright {

struct WriteOptions {
    NodeBuilder builder;
    bool alwaysNodes = false; ///< Build them also for an unedited map that has none.
    std::stop_token stop;
};

/// The sidedefs that a binary map had no room for, each with the equal one that its lines use in the file.
using PackedSidedefs = std::map<SidedefId, Ref<Sidedef>>;

struct MapWrite {
    MapEntry entry;
    bool hasNodes = true; ///< Unless some were to be built and were not; the warnings then say why.
    std::vector<std::string> warnings;
    std::vector<std::string> leftOut; ///< Those of the warnings that name elements which are not in the file.
    Renumbering numbers;              ///< From the map's ids to the file's numbers.
    PackedSidedefs packed;
};

/// The WAD of `base`, with `map` in place of that entry: the very same WAD if they do not differ. It may be in
/// another format.
///
/// `earlier` are other states of the map, whose nodes are taken if they fit. The first is the one that it was read
/// from. `baseIds` leads from the numbers in `base` to the ids of `map`.
[[nodiscard]] Result<MapWrite> writeMap(const Map& map, const MapEntry& base, std::span<const MapEntry> earlier,
                                        const WriteOptions& options, const Renumbering& baseIds = {});

/// Points the five lumps of elements among `lumps` at the bytes of `map`.
void fillLumps(std::span<Lump> lumps, const WrittenMap& map);
/// The same for TEXTMAP.
void fillText(std::span<Lump> lumps, std::string_view text);

} // namespace wadwright
