#pragma once

#include "core/map/conversion_job.h"

namespace wadwright {

/// Some of MBF21's and ID24's specials offset, rotate and scroll textures in ways that no action special of the target
/// does. If the target has UDMF fields for that, this sets those, and leaves on each line what remains to translate.
void turnSpecialsIntoFields(Map& map, const ConversionJob& job);

} // namespace wadwright
