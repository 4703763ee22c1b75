#pragma once

#include "core/edit/step.h"

#include <random>

namespace wadwright::test {

/// Changes, adds and removes a few elements near each other with no care for the map's soundness, and gives the step
/// that undoes it. The map must have a vertex, a line, a sidedef and a sector, if only as tombstones.
[[nodiscard]] Step editAtRandom(Map& map, std::mt19937& random);

} // namespace wadwright::test
