// Values of the wrong type, and numbers out of range.

#include "core/check/survey.h"
#include "core/edit/properties.h"
#include "core/edit/target_limits.h"

namespace wadwright {
namespace {

template <class Element>
std::optional<Fix> valueFix(Id<Element> id, const BadValue& value) {
    // Pulling one vertex or thing into range would wreck the map around it.
    if (value.key == "x" || value.key == "y")
        return std::nullopt;
    return Fix{value.nearest ? "Use the nearest valid value" : "Remove the field",
               [=](Document& document, const EditDefaults& /*defaults*/) {
                   return partOf<Element>(document.map()).contains(id)
                              ? changeProperty(document, id, value.key, value.nearest)
                              : Result<>();
               }};
}

} // namespace

void checkValues(Survey& survey) {
    forEachKind([&]<class Element> {
        for (const Id<Element> id : partOf<Element>(survey.map).ids())
            for (const BadValue& value : badValuesOf(survey.target, partOf<Element>(survey.map)[id]))
                survey
                    .add(Check::BadValue, value.isFatal ? Severity::Error : Severity::Warning, id,
                         formatted("In {} {}, {}", kindName<Element>, id.index, value.reason), valueFix(id, value))
                    .part = static_cast<std::uint32_t>(std::hash<std::string>()(value.key));
    });
}

} // namespace wadwright
