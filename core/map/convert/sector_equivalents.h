#pragma once

#include "core/map/convert/conversion_job.h"

namespace wadwright {

/// Translates a sector special between Doom's, Heretic's and ZDoom's numbers. Any part that the target does not
/// support, whether the number or a generalised bit, is dropped.
void convertSectorSpecial(int& special, ConversionJob& job);

} // namespace wadwright
