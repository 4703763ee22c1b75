#pragma once

#include "core/instance/validation/fault_list.h"

namespace wadwright {

/// Checks the vertices, indices and bone palettes that the draws read: that they are within their buffer, allocated and
/// uploaded, and that no index is too large.
void checkGeometry(const ValidationInput& frame, FaultList& faults);

} // namespace wadwright
