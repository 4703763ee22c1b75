#pragma once

// Changes to single lines, of which the operations are made.

#include "core/edit/edit_defaults.h"
#include "core/edit/transaction.h"

namespace wadwright {

/// Gives one side of a line this sidedef, or none. Other lines that shared the old one keep it.
void setSidedef(Transaction& edit, LineSide side, const std::optional<Sidedef>& sidedef);

/// Calls `alter(Sidedef&)`, if the side has one.
void changeSidedef(Transaction& edit, LineSide side, auto alter) {
    if (const auto id = sidedefOn(edit.map(), side)) {
        Sidedef sidedef = edit.map().sidedefs[*id];
        alter(sidedef);
        setSidedef(edit, side, sidedef);
    }
}

/// Ends the line at the vertex, and returns a new line for the rest. Textures and slopes stay where they were.
LinedefId splitLine(Transaction& edit, LinedefId line, VertexId at, const EditDefaults& defaults);

/// Swaps the ends and the sides, so that each sidedef faces the same way as before.
void flipLine(Transaction& edit, LinedefId line);
/// Swaps the ends alone, so that each sidedef faces the other way.
void reverseLine(Transaction& edit, LinedefId line);

/// At both ends, if it is at both.
void replaceEnd(Transaction& edit, LinedefId line, VertexId vertex, VertexId by);

} // namespace wadwright
