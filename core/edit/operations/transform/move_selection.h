#pragma once

#include "core/edit/document/edit_defaults.h"
#include "core/edit/document/transaction.h"
#include "core/edit/operations/transform/transform.h"
#include "core/edit/selection/selection.h"

namespace wadwright {

/// Moves, rotates, scales or mirrors the selection, updates its properties with `transformProperties`, and stitches it
/// to the geometry that it now touches. Stitching can merge selected elements away, so filter the selection with
/// `filterExisting` afterwards. Things move only if they are selected; `withThingsInside` adds them.
Result<> transformSelection(Document& document, const Selection& selection, const Transform& transform,
                            const EditDefaults& defaults = {});

/// Returns the selection plus the things inside its sectors and the vertex height things on its vertices.
[[nodiscard]] Selection withThingsInside(const MapIndex& index, Selection selection);

/// Merges `vertex` into `onto`, and stitches the affected lines.
Result<> weldVertex(Document& document, VertexId vertex, VertexId onto, const EditDefaults& defaults = {});

/// An interactive transform, which the document's listeners see as a live preview. It becomes one undo step when it is
/// finished, and is rolled back if it is destroyed before that. Nothing else may edit the document during the drag.
class Drag {
public:
    Drag(Document& document, Selection selection, EditDefaults defaults = {});

    /// Previews the transform from the selection's original position, without stitching. If the transform is invalid,
    /// the previous preview stays.
    Result<> preview(const Transform& transform);
    /// Stitches the last preview and ends the drag. If that fails, the map returns to its state before the drag.
    Result<> finish();

private:
    Document& m_document;
    Selection m_selection;
    EditDefaults m_defaults;
    Transform m_transform;
    Transaction m_edit;
};

} // namespace wadwright
