#pragma once

#include "core/game/game_tables.h"

#include <optional>

namespace wadwright {

/// The meaning of a Doom-format special, from the tables or, for Boom's generalised ones, from its bits.
[[nodiscard]] std::optional<LineSpecial> lineSpecial(const GameTables& tables, int number);

} // namespace wadwright
