#pragma once

#include "core/map/conversion_job.h"

namespace wadwright {

/// Translates the specials of lines and things between Doom's numbers, Heretic's and action specials, on a map in
/// UDMF's shape. What has no equivalent is removed. Whether the target has an action special is left to `fitActions`.
void translateSpecials(Map& map, ConversionJob& job);

/// Gives tags that do not fit in an argument of Hexen's format free numbers that do, as far as there are any.
void shrinkTags(Map& map, Losses& losses);

} // namespace wadwright
