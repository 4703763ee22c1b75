#pragma once

// Writing the UDMF fields that the map model has no member for.

#include "core/geometry/plane_equation.h"

#include <cmath>

namespace wadwright {

/// For the integer fields. Halves go up on both sides of zero, as in `roundedFor`.
[[nodiscard]] inline double wholeOf(double value) {
    return std::floor(value + 0.5);
}

void eraseField(Fields& fields, std::string_view key);

/// Writes a real number without the noise of floating point. A field that already says so stays as it is, and so does
/// an absent one if the value is `unset`.
void setReal(Fields& fields, std::string_view key, double value, std::optional<double> unset = {});

/// The normal must have length 1.
void setPlaneEquation(Sector& sector, bool isCeiling, const PlaneEquation& plane);

} // namespace wadwright
