#pragma once

#include "core/map/convert/conversion_job.h"

namespace wadwright {

/// Replaces or removes the action specials that the target lacks, and clears the arguments that it does not read.
void fitActions(Map& map, ConversionJob& job);

} // namespace wadwright
