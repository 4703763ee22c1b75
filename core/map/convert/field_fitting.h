#pragma once

#include "core/map/convert/conversion_job.h"

namespace wadwright {

/// Removes the flags and fields that the target does not support, and corrects the types and ranges of the others. The
/// map must be in the UDMF representation (see flag_fields.h). For a binary target, fields that only the format cannot
/// store are left for a later step.
void fitFields(Map& map, ConversionJob& job);

} // namespace wadwright
