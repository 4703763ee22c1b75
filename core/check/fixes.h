#pragma once

// Automatic fixes that the checks share, most of which change geometry. Each fix is one undo step. It does nothing if
// the problem is already gone, and returns an error if it cannot fix it.

#include "core/check/problem.h"
#include "core/edit/document/transaction.h"
#include "core/edit/index/sector_outlines.h"

namespace wadwright {

/// Returns a fix that calls `alter(Element&)`.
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

template <class Element>
[[nodiscard]] Fix clearSpecialFix(Id<Element> id) {
    Fix fix = changeFix("Remove the special", id, [](Element& element) {
        element.special = 0;
        if constexpr (requires { element.args; })
            element.args = {};
    });
    fix.deletes = "special";
    return fix;
}

/// Deletes the linedef, along with the sidedefs and vertices that only it used. The two vertices of a zero-length line
/// are merged.
[[nodiscard]] Fix lineRemovalFix(LinedefId line);
/// Assigns each side without a sector to the sector that the surrounding lines face. A line that still has no sector is
/// deleted, and the fix reports that in `Fix::deletes`.
[[nodiscard]] Fix rebuildSidesFix(const MapIndex& index, std::vector<LinedefId> lines);
/// Merges two vertices that are at the same position.
[[nodiscard]] Fix mergeVerticesFix(VertexId vertex, VertexId onto);
/// Stitches two intersecting lines, as if `line` had just been dragged to where it is.
[[nodiscard]] Fix stitchLinesFix(LinedefId line, LinedefId other);

/// Returns a fix only if the sector can be closed by adding one wall, or by reassigning a few sides to other sectors.
[[nodiscard]] std::optional<Fix> closeSectorFix(const MapIndex& index, SectorId sector);

} // namespace wadwright
