#pragma once

// Reads and changes the properties of map elements. Nothing in this file stitches geometry.

#include "core/edit/stitching/line_edits.h"

namespace wadwright {

/// Calls `modify(Element&)` on each element, as one undo step.
template <class Element>
Result<> changeElements(Document& document, std::string name, const std::vector<Id<Element>>& ids, auto modify) {
    Transaction edit(document, std::move(name));
    for (const Id<Element> id : ids)
        edit.change(id, modify);
    return edit.commit();
}

// Properties, including flags, are identified by their UDMF names in every map format. A reference to another element
// is its id, or -1 for none. In a UDMF map, any other name refers to a custom field.

/// Returns the names of the format's standard properties, followed by the element's custom fields.
template <class Element>
[[nodiscard]] std::vector<std::string> propertyNames(const Map& map, Id<Element> id);

/// Returns nothing if the element was deleted or has no such property.
template <class Element>
[[nodiscard]] std::optional<Field::Value> propertyOf(const Map& map, Id<Element> id, std::string_view name);

/// Changes a property as one undo step. An empty `value` removes a custom field. Changing a sidedef affects all the
/// lines that share it.
template <class Element>
Result<> changeProperty(Document& document, Id<Element> id, std::string_view name,
                        const std::optional<Field::Value>& value);

/// Changes a property of one side's sidedef, without affecting other lines that share that sidedef.
Result<> changeProperty(Document& document, LineSide side, std::string_view name,
                        const std::optional<Field::Value>& value);

} // namespace wadwright
