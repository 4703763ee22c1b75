#pragma once

#include "core/map/change_set.h"

namespace wadwright {

/// One entry in the undo history. It stores the other version of each element that an edit changed: the old version
/// while the edit is applied, and the new one after an undo. Undo and redo are therefore the same swap.
struct UndoStep {
    template <class Element>
    struct Swap {
        Id<Element> id;
        std::optional<Element> other; ///< This is empty if the element does not exist in the other state.
    };
    template <class Element>
    using Swaps = std::vector<Swap<Element>>; ///< Each id appears at most once.

    Swaps<Vertex> vertices;
    Swaps<Linedef> linedefs;
    Swaps<Sidedef> sidedefs;
    Swaps<Sector> sectors;
    Swaps<Thing> things;

    /// The map's data other than its elements and texture names.
    struct Header {
        MapFormat format = MapFormat::Doom;
        std::uint32_t nodeVertexCount = 0;
        Fields fields;
        std::vector<ForeignBlock> foreignBlocks;
    };
    std::optional<Header> header; ///< This is set only for a format conversion.

    /// Swaps the stored elements with the map's, which undoes or redoes the edit.
    void swapWith(Map& map);
    [[nodiscard]] ChangeSet changes() const;
};

} // namespace wadwright
