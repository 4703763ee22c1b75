#pragma once

#include "core/map/map.h"

namespace wadwright {

/// The elements that one step changed in place. An id may be listed more than once.
struct ChangeSet {
    std::vector<SectorId> sectors; ///< Heights or flats. Light is no part of the geometry and is not listed.
    std::vector<SidedefId> sidedefs;

    [[nodiscard]] bool empty() const { return sectors.empty() && sidedefs.empty(); }
};

} // namespace wadwright
