#pragma once

// Helpers for writing UDMF fields that have no dedicated member in the map's element structs.

#include "core/geometry/effects/plane_equation.h"

#include <cmath>

namespace wadwright {

/// Rounds a value for an integer field. Halves round towards positive infinity, as they do in `roundedFor`.
[[nodiscard]] inline double roundToInteger(double value) {
    return std::floor(value + 0.5);
}

void eraseField(Fields& fields, std::string_view key);

/// Sets a floating-point field, rounded to remove floating-point noise. Does nothing if the field already has this
/// value, or if the field is absent and the value equals `defaultValue`.
void setRealField(Fields& fields, std::string_view key, double value, std::optional<double> defaultValue = {});

/// Sets the plane equation of the floor or ceiling. The normal must have unit length.
void setPlaneEquation(Sector& sector, bool isCeiling, const PlaneEquation& plane);

} // namespace wadwright
