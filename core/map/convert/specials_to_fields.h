#pragma once

#include "core/map/convert/conversion_job.h"

namespace wadwright {

/// Some MBF21 and ID24 specials offset, rotate or scroll textures in ways that no action special of the target can. If
/// the target has UDMF fields for the effect, this function sets them, and leaves on each line only the part of the
/// special that remains to be translated.
void turnSpecialsIntoFields(Map& map, const ConversionJob& job);

} // namespace wadwright
