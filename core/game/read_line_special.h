#pragma once

#include "core/game/line_special.h"
#include "core/game/table_file.h"

namespace wadwright {

[[nodiscard]] LineSpecial readLineSpecial(TableEntry& entry);

} // namespace wadwright
