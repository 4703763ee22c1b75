#pragma once

#include "core/game/action_special.h"
#include "core/game_tables/table_file.h"

#include <map>

namespace wadwright {

[[nodiscard]] LineSpecial readLineSpecial(TableEntry& entry);
[[nodiscard]] ActionArgument readActionArgument(TableEntry& entry);
/// Reads an action special. Each of its arguments is either the id of an entry in `arguments`, or a title that starts
/// with a capital letter, which stands for a plain number.
[[nodiscard]] ActionSpecial readActionSpecial(TableEntry& entry,
                                              const std::map<std::string, ActionArgument>& arguments);

} // namespace wadwright
