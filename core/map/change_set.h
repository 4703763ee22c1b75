#pragma once

#include "core/map/map.h"

namespace wadwright {

/// The elements that one edit or simulation step added, changed or removed. An id may be listed more than once.
struct ChangeSet {
    /// A light effect does not list its sector, because light is not part of the geometry.
    std::vector<SectorId> sectors;
    std::vector<SidedefId> sidedefs;
    std::vector<LinedefId> linedefs;
    std::vector<VertexId> vertices;
    std::vector<ThingId> things;

    [[nodiscard]] bool empty() const {
        return sectors.empty() && sidedefs.empty() && linedefs.empty() && vertices.empty() && things.empty();
    }
};

} // namespace wadwright
