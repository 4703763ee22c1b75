#pragma once

// Some specials read the name of a colormap, a translucency table, a song or a colour from the texture fields of their
// front sidedef. If a conversion removes the special, engines look for a texture of that name, and the vanilla games
// exit with an error.

#include "core/map/convert/conversion_job.h"

namespace wadwright {

/// Returns the lines that have such a special in the source map.
[[nodiscard]] std::vector<LinedefId> findLinesWithLumpNames(const Map& map, const ConversionJob& job);
/// Clears those names on the lines whose special does not read them in the target.
void clearLumpNames(Map& map, const std::vector<LinedefId>& lines, ConversionJob& job);

} // namespace wadwright
