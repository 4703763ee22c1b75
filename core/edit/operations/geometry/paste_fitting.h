#pragma once

#include "core/edit/document/document.h"
#include "core/edit/document/edit_defaults.h"
#include "core/game/target_engine.h"
#include "core/map/convert/losses.h"

namespace wadwright {

/// Replaces or removes whatever in the clipboard map would make the target engine reject the paste, and reports it.
/// Values that `destination` tolerates are kept. Both maps must be in the target's format.
[[nodiscard]] Map fitToTarget(Map clipboard, const Document& destination, const TargetEngine& target,
                              const EditDefaults& defaults, Losses& losses);

/// Removes the specials and flags that need a side or a tag which the pasted lines lack, and reports that. This has to
/// wait until the lines are stitched, because a pasted wall may get a sector behind it. `tolerated` is the document's
/// answer from before the paste.
void fitStitchedLines(Document& document, std::span<const LinedefId> lines, const std::set<std::string>& tolerated,
                      Losses& losses);

} // namespace wadwright
