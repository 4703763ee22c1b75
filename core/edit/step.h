#pragma once

#include "core/map/change_set.h"

namespace wadwright {

/// What one edit did, as the other state of each element that it touched. Undo and redo are the same swap.
struct Step {
    template <class Element>
    struct Swap {
        Id<Element> id;
        std::optional<Element> other; ///< None if the element does not exist in the other state.
    };
    template <class Element>
    using Swaps = std::vector<Swap<Element>>; ///< No id twice.

    Swaps<Vertex> vertices;
    Swaps<Linedef> linedefs;
    Swaps<Sidedef> sidedefs;
    Swaps<Sector> sectors;
    Swaps<Thing> things;

    /// What a map has besides its elements and names.
    struct Header {
        MapFormat format = MapFormat::Doom;
        std::uint32_t nodeVertexCount = 0;
        Fields fields;
        std::vector<ForeignBlock> foreignBlocks;
    };
    std::optional<Header> header; ///< Only a conversion changes it.

    /// Puts the map into the other state, and keeps the one that it was in.
    void swapWith(Map& map);
    [[nodiscard]] ChangeSet changes() const;
};

} // namespace wadwright
