#pragma once

// The values that a format can hold but that the target engine refuses or crashes on. Edits may not write them, and
// the checks report them, both from this one list.

#include "core/base/error.h"
#include "core/edit/step.h"
#include "core/game/target_engine.h"

namespace wadwright {

struct BadValue {
    std::string key;    ///< The property's UDMF name.
    std::string reason; ///< As "offsetx is 1.5, but must be a whole number".
    /// False if it only breaks the UDMF specification or another port, and the target itself gets by.
    bool isFatal = true;
    /// The nearest value that is allowed. If there is none, the field has to go.
    std::optional<Field::Value> nearest;
};

/// Whether UDMF takes only whole numbers for a property that the map model keeps as a real number.
[[nodiscard]] bool isWholeInUdmf(std::string_view key);

/// Wrong types, and numbers out of range.
template <class Element>
[[nodiscard]] std::vector<BadValue> badValuesOf(const TargetEngine& target, const Element& element);

/// Refuses the first bad value that a step wrote, and any sector special or thing of another port that would end the
/// game. A value that the map held before the step may stay and may be copied.
[[nodiscard]] Result<> checkTargetLimits(const TargetEngine& target, const Map& map, const Step& step);

} // namespace wadwright
