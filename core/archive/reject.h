#pragma once

// REJECT has a bit for each pair of sectors. Where it is set, nothing in the first can see into the second. A node
// builder sets only bits that the geometry implies, and an edit outdates those. Mappers also set bits for effects such
// as blind monsters, and no builder can make those again.

#include "core/base/byte_writer.h"
#include "core/map/renumbering.h"

namespace wadwright {

/// Whether the table blocks sight within a sector or between open neighbours. The ids of `map` are its file's numbers.
[[nodiscard]] bool isHandMadeReject(Bytes table, const Map& map);

/// Whether `map` has the vertices, lines and sectors of `old`, all moved by one distance, so that any table stays true.
[[nodiscard]] bool isOnlyMoved(const Map& old, const Renumbering& oldIds, const Map& map);

struct CarriedReject {
    ByteVector table;
    /// Two sectors that the edit has made open neighbours and that the table keeps apart, by their new numbers.
    std::optional<std::pair<std::uint32_t, std::uint32_t>> blockedNeighbours;
};

/// The hand-made table of `old`, for the edited `map` as a file numbers it. A sector that was split off another or
/// drawn inside it gets that one's bits, and any other new sector gets none. `oldIds` leads from the ids of `old` to
/// those of `map`.
[[nodiscard]] CarriedReject carryReject(Bytes table, const Map& old, const Renumbering& oldIds, const Map& map);

} // namespace wadwright
