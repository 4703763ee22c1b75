#pragma once

#include "core/edit/index/map_index.h"

namespace wadwright {

/// The elements that an operation works on. The lists may contain duplicates and ids of deleted elements.
struct Selection {
    std::vector<VertexId> vertices;
    std::vector<LinedefId> linedefs;
    std::vector<SectorId> sectors;
    std::vector<ThingId> things;

    [[nodiscard]] bool empty() const {
        return vertices.empty() && linedefs.empty() && sectors.empty() && things.empty();
    }
    friend bool operator==(const Selection&, const Selection&) = default;
};

/// Returns the selection without duplicates or deleted elements, in its original order.
[[nodiscard]] Selection filterExisting(const Map& map, Selection selection);

/// Returns the selected lines and the lines of the selected sectors, sorted by id.
[[nodiscard]] std::vector<LinedefId> linesOf(const MapIndex& index, const Selection& selection);
/// Returns the selected vertices and the vertices of `linesOf`, sorted by id.
[[nodiscard]] std::vector<VertexId> verticesOf(const MapIndex& index, const Selection& selection);
/// Returns the bounding box of `verticesOf` and the selected things.
[[nodiscard]] Box2 boundsOf(const MapIndex& index, const Selection& selection);

/// Returns the elements of `selection`, followed by those that are only in `more`.
[[nodiscard]] Selection unionOf(const Map& map, Selection selection, const Selection& more);
[[nodiscard]] Selection without(Selection selection, const Selection& unwanted);
/// Returns true if `part` is not empty and all of it is in `selection`.
[[nodiscard]] bool includes(const Selection& selection, const Selection& part);

} // namespace wadwright
