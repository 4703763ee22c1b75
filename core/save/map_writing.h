#pragma once

// Writes an edited map into a WAD in memory, together with up-to-date nodes.

#include "core/map/renumbering.h"
#include "core/nodes/node_builder.h"

#include <map>

namespace wadwright {

struct WriteOptions {
    NodeBuilder builder;
    bool buildsMissingNodes = false; ///< Builds nodes even for an unedited map that has none.
    std::stop_token stop;
};

/// Maps each sidedef that sidedef packing removed to the identical one that its lines use in the file.
using PackedSidedefs = std::map<SidedefId, Ref<Sidedef>>;

struct MapWriteResult {
    MapEntry entry;
    bool hasNodes = true; ///< False if nodes were needed but could not be built. The warnings then say why.
    std::vector<std::string> warnings;
    std::vector<std::string> leftOut; ///< The warnings about elements that were left out of the file.
    Renumbering numbers;              ///< Maps the map's ids to the indices in the file.
    PackedSidedefs packed;
};

/// Returns the WAD of `base` with that map replaced by `map`, which may be in another format. If nothing differs, the
/// same WAD object is returned.
///
/// `earlierVersions` holds earlier versions of the map, whose nodes are reused if they still match. The first is the
/// version that the map was read from. `baseIds` maps the indices in `base` to the ids of `map`.
[[nodiscard]] Result<MapWriteResult> writeMap(const Map& map, const MapEntry& base,
                                              std::span<const MapEntry> earlierVersions, const WriteOptions& options,
                                              const Renumbering& baseIds = {});

} // namespace wadwright
