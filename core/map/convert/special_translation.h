#pragma once

#include "core/map/convert/conversion_job.h"

namespace wadwright {

/// Translates the specials of lines and things between Doom's numbers, Heretic's numbers and action specials. The map
/// must be in the UDMF representation. A special without an equivalent is removed. `fitActions` checks afterwards
/// whether the target supports each action special.
void translateSpecials(Map& map, ConversionJob& job);

/// Replaces tags above 255, which do not fit in a Hexen-format argument, with unused lower tags for as long as there
/// are any.
void renumberLargeTags(Map& map, Losses& losses);

} // namespace wadwright
