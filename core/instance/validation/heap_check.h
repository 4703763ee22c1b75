#pragma once

#include "core/instance/validation/fault_list.h"

namespace wadwright {

/// Finds the allocations that overlap, pass the end of their buffer, failed or leaked.
void checkHeaps(const ValidationInput& frame, FaultList& faults);

} // namespace wadwright
