#pragma once

// Builds lifts, teleporters and exits. Each operation is a single undo step, and works in every map format.

#include "core/edit/document/edit_defaults.h"
#include "core/edit/operations/builders/special_presets.h"

namespace wadwright {

/// Returns the lowest tag above 0 that no element in the map has or refers to.
[[nodiscard]] int unusedTag(const Map& map);

/// Turns the sectors into one lift. The player calls it from below with Use, and stepping on or off it at the top also
/// lowers it. If no neighbouring floor is lower than the lift's, the lift is first raised to the highest neighbouring
/// floor.
Result<> makeLift(Document& document, const std::vector<SectorId>& sectors, Game game,
                  const EditDefaults& defaults = {});

/// Makes `pad` a teleporter to the centre of `destination`. The player arrives facing away from the pad.
Result<> makeTeleporter(Document& document, SectorId pad, SectorId destination, const EditDefaults& defaults = {});

/// Turns each one-sided line into an exit switch, and each two-sided line into a walk-over exit.
Result<> makeExits(Document& document, const std::vector<LinedefId>& lines, Game game,
                   const EditDefaults& defaults = {});

} // namespace wadwright
