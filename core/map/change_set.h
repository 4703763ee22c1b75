#pragma once

#include "core/map/map.h"

namespace wadwright {

/// The elements that one step added, changed or removed. An id may be listed more than once.
struct ChangeSet {
    std::vector<SectorId> sectors; ///< A light effect does not list its sector: light is no part of the geometry.
    std::vector<SidedefId> sidedefs;
    std::vector<LinedefId> linedefs;
    std::vector<VertexId> vertices;
    std::vector<ThingId> things;

    [[nodiscard]] bool empty() const {
        return sectors.empty() && sidedefs.empty() && linedefs.empty() && vertices.empty() && things.empty();
    }
};

} // namespace wadwright
