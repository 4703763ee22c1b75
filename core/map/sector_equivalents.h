#pragma once

#include "core/map/conversion_job.h"

namespace wadwright {

/// Translates a sector's special between Doom's, Heretic's and ZDoom's numbers. Of its number and its higher bits, the
/// parts that the target lacks are dropped.
void convertSectorSpecial(int& special, ConversionJob& job);

} // namespace wadwright
