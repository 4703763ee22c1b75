#pragma once

#include "core/edit/edit_defaults.h"
#include "core/edit/selection.h"
#include "core/edit/transaction.h"
#include "core/edit/transform.h"

namespace wadwright {

/// Moves, rotates, scales or mirrors the selection, with what `carryAlong` lists, and stitches it to what it newly
/// meets. Selected elements may be merged away by that: see `stillIn`. Things move only if they are selected: see
/// `withThingsInside`.
Result<> transformSelection(Document& document, const Selection& selection, const Transform& transform,
                            const EditDefaults& defaults = {});

/// With the things that stand in its sectors, and those that give its vertices a height.
[[nodiscard]] Selection withThingsInside(const MapIndex& index, Selection selection);

/// Moves a vertex onto another, which takes its place, and stitches.
Result<> weldVertex(Document& document, VertexId vertex, VertexId onto, const EditDefaults& defaults = {});

/// A transform that the listeners see while it is being chosen. It becomes one step, or none if the drag is destroyed
/// unfinished. Nothing else may edit the document meanwhile.
class Drag {
public:
    Drag(Document& document, Selection selection, EditDefaults defaults = {});

    /// Shows the selection transformed from where it began, unstitched. If that is refused, the last preview stays.
    Result<> preview(const Transform& transform);
    /// Stitches the last preview, and ends the drag. If that is refused, the map is as it was before the drag.
    Result<> finish();

private:
    Document& m_document;
    Selection m_selection;
    EditDefaults m_defaults;
    Transform m_transform;
    Transaction m_edit;
};

} // namespace wadwright
