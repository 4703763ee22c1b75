#pragma once

// Changes floor and ceiling heights, together with the absolute heights (slopes) that would otherwise override them.

#include "core/edit/document/transaction.h"

namespace wadwright {

/// Sets the floor or ceiling height, rounded to an integer. The plane equation, the vertex heights of a triangular
/// sector and any things in the sector that have absolute heights move by the same amount. A vertex that several
/// triangles share moves only once per edit, even if all of those triangles move.
void setHeight(Transaction& edit, SectorId sector, bool isCeiling, double height);

/// Moves the same absolute heights as `setHeight`, after the caller has already changed the sector's height by `delta`.
void shiftAbsoluteHeights(Transaction& edit, SectorId sector, bool isCeiling, double delta);

/// Removes the plane equation, for operations that need a level surface at the sector's floor or ceiling height.
void removePlaneEquation(Sector& sector, bool isCeiling);

/// Rounds the floor and ceiling heights. UDMF defines them as integers, but some files contain fractions, and those
/// must not be copied to new sectors.
[[nodiscard]] Sector withIntegerHeights(Sector sector);

} // namespace wadwright
