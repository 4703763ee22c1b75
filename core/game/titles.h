#pragma once

// Returns the text that the user interface shows for entries of the game tables.

#include "core/game/game_tables.h"

namespace wadwright {

[[nodiscard]] std::string_view titleOf(ThingCategory category);
/// Returns the category that lists show the type under: its author's own, or else the title of its ThingCategory.
[[nodiscard]] std::string_view groupOf(const ThingType& type);
/// Returns a key that sorts types by their groups, with the authors' own groups after the game's.
[[nodiscard]] std::pair<std::string_view, ThingCategory> groupOrderOf(const ThingType& type);
[[nodiscard]] std::string_view titleOf(LineSpecial::Category category);
/// Returns a code such as "SR", or an empty string for a special that needs no activation.
[[nodiscard]] std::string triggerCode(const LineSpecial& special);
/// Returns a description such as "Switch, repeats".
[[nodiscard]] std::string triggerTitle(const LineSpecial& special);
/// Describes a sector special, including Boom's and MBF21's bits, for example "Light glows; Secret". A part that the
/// tables lack is shown as a number.
[[nodiscard]] std::string sectorSpecialTitle(const SectorTable& table, int special);

} // namespace wadwright
