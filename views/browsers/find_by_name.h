#pragma once

// Lets the Find panel take the name of a thing or special in place of its number.

#include "core/edit/search/find_replace.h"
#include "views/properties/choices.h"

namespace wadwright {

/// Returns whether `typed` is the name of a thing or special, and not a number, a range or a texture.
[[nodiscard]] bool isSearchByName(FindWhat what, const QString& typed);
/// Lists the thing types, line specials or sector specials.
[[nodiscard]] Choices choicesFor(const TargetEngine& target, FindWhat what);
/// Finds the elements whose type or special matches `search`, even if the target engine lacks it. A complete name such
/// as "imp" finds only what has that name.
[[nodiscard]] Result<std::vector<Match>> findByName(const MapIndex& index, const TargetEngine& target, FindWhat what,
                                                    const QString& search, const Selection* within);
/// Returns the matched value, followed by its name if it is a thing type or a special.
[[nodiscard]] QString describeValue(const Map& map, const TargetEngine& target, const Match& match);

} // namespace wadwright
