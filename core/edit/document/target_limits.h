#pragma once

// Finds values that the map format can store, but that the target engine rejects or crashes on. These same rules stop
// edits from writing such values, and let the map checks report them.

#include "core/base/error.h"
#include "core/edit/document/undo_step.h"
#include "core/game/target_engine.h"

namespace wadwright {

struct BadValue {
    std::string key;    ///< The property's UDMF name.
    std::string reason; ///< For example, "offsetx is 1.5, but must be a whole number".
    /// True if the target engine rejects the value. False if the value only breaks the UDMF specification or another
    /// port.
    bool isFatal = true;
    /// The nearest valid value. If there is none, the field must be removed.
    std::optional<Field::Value> nearest;
};

/// Returns true if UDMF allows only integers for a property that the map stores as a floating-point number.
[[nodiscard]] bool isIntegerInUdmf(std::string_view key);

/// Returns the element's values that have the wrong type or are out of range.
template <class Element>
[[nodiscard]] std::vector<BadValue> badValuesOf(const TargetEngine& target, const Element& element);

} // namespace wadwright
