// Checks that a linedef's two-sided flag agrees with its sidedefs.

#include "core/check/check_context.h"
#include "core/check/fixes.h"
#include "core/game/features.h"

namespace wadwright {
namespace {

void checkTwoSidedFlags(CheckContext& context) {
    for (const LinedefId id : context.map.linedefs.ids()) {
        const Linedef& line = context.map.linedefs[id];
        const bool isFlagged = line.flags.has(LineFlag::TwoSided);
        if (line.front.isNone() || isFlagged != line.back.isNone())
            continue;
        context.add(Check::TwoSidedFlag,
                    isFlagged ? context.errorUnlessPortHas(feature::skipsMissingBackSides) : Severity::Warning, id,
                    isFlagged ? formatted("Linedef {} is flagged two-sided, but has no back side", id.index)
                              : formatted("Linedef {} has a back side, but is not flagged two-sided", id.index),
                    changeFix(isFlagged ? "Clear the flag" : "Set the flag", id, [](Linedef& changed) {
                        changed.flags.set(LineFlag::TwoSided, !changed.back.isNone());
                        if (changed.back.isNone())
                            changed.flags.set(LineFlag::Blocking);
                    }));
    }
}

} // namespace

MapCheck twoSidedFlagsCheck() {
    return checkTwoSidedFlags;
}

} // namespace wadwright
