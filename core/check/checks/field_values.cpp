// Checks for field values that have the wrong type or are out of range.

#include "core/check/check_context.h"
#include "core/edit/document/target_limits.h"
#include "core/edit/properties/properties.h"

namespace wadwright {
namespace {

template <class Element>
std::optional<Fix> valueFix(Id<Element> id, const BadValue& value) {
    // Clamping the position of one vertex or thing would distort the map around it, so there is no fix for that.
    if (value.key == "x" || value.key == "y")
        return std::nullopt;
    return Fix{value.nearest ? "Use the nearest valid value" : "Remove the field",
               [=](Document& document, const EditDefaults& /*defaults*/) {
                   return elementsOf<Element>(document.map()).contains(id)
                              ? changeProperty(document, id, value.key, value.nearest)
                              : Result<>();
               }};
}

void checkValues(CheckContext& context) {
    forEachKind([&]<class Element> {
        for (const Id<Element> id : elementsOf<Element>(context.map).ids())
            for (const BadValue& value : badValuesOf(context.target, elementsOf<Element>(context.map)[id]))
                context
                    .add(Check::BadValue, value.isFatal ? Severity::Error : Severity::Warning, id,
                         formatted("In {} {}, {}", kindName<Element>, id.index, value.reason), valueFix(id, value))
                    .distinguisher = static_cast<std::uint32_t>(std::hash<std::string>()(value.key));
    });
}

} // namespace

MapCheck valuesCheck() {
    return checkValues;
}

} // namespace wadwright
