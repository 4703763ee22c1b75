#pragma once

// Some specials take the name of a colormap, a translucency table, a song or a colour from the texture fields of their
// front sidedef. Without the special, engines look for a texture of that name, and the original games stop.

#include "core/map/conversion_job.h"

namespace wadwright {

/// The lines of the source that have such a special.
[[nodiscard]] std::vector<LinedefId> linesThatNameLumps(const Map& map, const ConversionJob& job);
/// Clears those names on the lines whose special does not read them in the target.
void clearLumpNames(Map& map, const std::vector<LinedefId>& lines, ConversionJob& job);

} // namespace wadwright
