#pragma once

// Changing a floor's or ceiling's height, along with the absolute heights that would override it.

#include "core/edit/transaction.h"

namespace wadwright {

/// Rounds the height. The plane equation, a triangle's vertex heights and the things with absolute heights in the
/// sector move by as much. A corner that several triangles share moves once in an edit, however many of them do.
void setHeight(Transaction& edit, SectorId sector, bool isCeiling, double height);

/// The same, for a stated height that has already changed by `by`.
void carryHeight(Transaction& edit, SectorId sector, bool isCeiling, double by);

/// Removes the plane equation, for an operation that needs the surface level at its stated height.
void removePlaneEquation(Sector& sector, bool isCeiling);

/// UDMF has integers for these, but files may hold fractions, which must not spread to new elements.
[[nodiscard]] Sector withWholeHeights(Sector sector);

} // namespace wadwright
