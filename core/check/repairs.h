#pragma once

// The fixes that change geometry. Each is one step, does nothing if the fault is gone, and refuses if it cannot mend
// it.

#include "core/check/problem.h"
#include "core/edit/sector_outlines.h"
#include "core/edit/transaction.h"

namespace wadwright {

/// A fix that calls `alter(Element&)`.
template <class Element>
[[nodiscard]] Fix changeFix(std::string title, Id<Element> id, auto alter) {
    return {std::move(title), [=](Document& document, const EditDefaults& /*defaults*/) {
                Transaction edit(document, "Fix");
                edit.change(id, alter);
                return edit.commit();
            }};
}

template <class Element>
[[nodiscard]] Fix removalFix(Id<Element> id) {
    return {formatted("Delete the {}", kindName<Element>),
            [=](Document& document, const EditDefaults& /*defaults*/) {
                Transaction edit(document, "Fix");
                edit.remove(id);
                return edit.commit();
            },
            std::same_as<Element, Thing> ? "thing" : ""};
}

/// With the sidedefs and vertices that only it used. The ends of a line of no length become one.
[[nodiscard]] Fix lineRemovalFix(LinedefId line);
/// Gives each side that has no sector the one that the lines around it face. A line that then has none is deleted, and
/// the fix says so.
[[nodiscard]] Fix refacingFix(const MapIndex& index, std::vector<LinedefId> lines);
/// For vertices in one place.
[[nodiscard]] Fix weldingFix(VertexId vertex, VertexId onto);
/// As if the first had just been dragged there.
[[nodiscard]] Fix stitchingFix(LinedefId line, LinedefId other);

/// Nothing unless one wall, or other sectors for a few sides, will close it.
[[nodiscard]] std::optional<Fix> closingFix(const MapIndex& index, SectorId sector);

} // namespace wadwright
