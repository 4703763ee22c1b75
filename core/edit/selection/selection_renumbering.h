#pragma once

#include "core/edit/selection/selection.h"
#include "core/map/renumbering.h"

namespace wadwright {

[[nodiscard]] inline Selection renumberedSelection(const Selection& selection, const Renumbering& numbers) {
    return {numbers.of(selection.vertices), numbers.of(selection.linedefs), numbers.of(selection.sectors),
            numbers.of(selection.things)};
}

} // namespace wadwright
