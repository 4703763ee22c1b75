#pragma once

// Low-level changes to single linedefs. The editing operations are built from these.

#include "core/edit/document/edit_defaults.h"
#include "core/edit/document/transaction.h"

namespace wadwright {

/// Sets or removes the sidedef on one side of a line. Other lines that share the old sidedef are not affected.
void setSidedef(Transaction& edit, LineSide side, const std::optional<Sidedef>& sidedef);

/// Calls `modify(Sidedef&)` on the side's sidedef, if it has one.
void changeSidedef(Transaction& edit, LineSide side, auto modify) {
    if (const auto id = sidedefOn(edit.map(), side)) {
        Sidedef sidedef = edit.map().sidedefs[*id];
        modify(sidedef);
        setSidedef(edit, side, sidedef);
    }
}

/// Splits the line at the vertex, and returns the new line for the second half. Textures and slopes stay in place,
/// and the special keeps its effect.
LinedefId splitLine(Transaction& edit, LinedefId line, VertexId splitVertex, const EditDefaults& defaults);

/// Swaps the line's vertices and its sidedefs, so that each sidedef still faces the same sector.
void flipLine(Transaction& edit, LinedefId line);
/// Swaps only the line's vertices, so that each sidedef faces the other way.
void reverseLine(Transaction& edit, LinedefId line);

/// Replaces `vertex` with `replacement` at the line's start, its end or both.
void replaceEnd(Transaction& edit, LinedefId line, VertexId vertex, VertexId replacement);

} // namespace wadwright
