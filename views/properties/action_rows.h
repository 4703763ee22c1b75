#pragma once

// Builds the form rows for the action special of linedefs or things, and for its arguments.

#include "views/properties/property_form.h"

namespace wadwright {

/// Determines which rows the form has for an action special.
struct ActionRowLayout {
    std::optional<int> special;   ///< This is set if all selected elements have the same special.
    std::optional<int> thingType; ///< This is set if all selected things have the same type.
    /// Rows are shown up to the last argument that has a name, or that any selected element uses.
    std::size_t arguments = 0;
    friend bool operator==(const ActionRowLayout&, const ActionRowLayout&) = default;
};

[[nodiscard]] ActionRowLayout actionRowLayoutOf(const ElementSet& elementSet, const GameTables& tables);

/// Adds a row for the special, and a named row for each of its arguments.
void addActionRows(PropertyForm& form, const ActionRowLayout& rowLayout);

} // namespace wadwright
