#pragma once

// Preserves hand-made REJECT tables across edits. REJECT has a bit for each pair of sectors. If it is set, nothing in
// the first sector can see into the second. A node builder sets only the bits that the geometry implies, and an edit
// makes those out of date. Mappers also set bits for special effects such as blind monsters, and no builder can
// recreate those.

#include "core/base/byte_writer.h"
#include "core/map/renumbering.h"

namespace wadwright {

/// Returns whether the table blocks sight within a sector or between neighbours that are open to each other, which no
/// builder would do. The ids of `map` must equal the indices in its file.
[[nodiscard]] bool isHandMadeReject(Bytes table, const Map& map);

/// Returns whether `map` has the vertices, lines and sectors of `old`, all moved by the same offset, so that any REJECT
/// table stays valid.
[[nodiscard]] bool isOnlyMoved(const Map& old, const Renumbering& oldIds, const Map& map);

struct RemappedReject {
    ByteVector table;
    /// The new numbers of two sectors that the edit has opened to each other, but between which the table blocks sight.
    std::optional<std::pair<std::uint32_t, std::uint32_t>> blockedNeighbours;
};

/// Remaps the hand-made table of `old` to the sector numbers that the edited `map` will have in the file. A sector that
/// was split off another, or drawn inside it, inherits that sector's bits. Any other new sector gets none. `oldIds`
/// maps the ids of `old` to those of `map`.
[[nodiscard]] RemappedReject remapReject(Bytes table, const Map& old, const Renumbering& oldIds, const Map& map);

} // namespace wadwright
