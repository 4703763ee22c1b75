#pragma once

#include "core/map/conversion_job.h"

namespace wadwright {

/// Takes the flags and fields that the target lacks out of a map in UDMF's shape, and gives the others their types and
/// ranges. For a binary target it leaves alone what only the format has no place for.
void fitFields(Map& map, ConversionJob& job);

} // namespace wadwright
