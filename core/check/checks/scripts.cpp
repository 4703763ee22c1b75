// Checks for specials that refer to an ACS script that the map does not have.

#include "core/check/check_context.h"
#include "core/map/dialect.h"
#include "core/map/element_kinds.h"
#include "core/map/field_values.h"

namespace wadwright {
namespace {

const Check unknownScript = defineCheck("unknown-script", "Unknown scripts");

template <class Element>
void checkScriptsOf(CheckContext& context) {
    const auto& elements = elementsOf<Element>(context.map);
    for (const Id<Element> id : elements.ids()) {
        const Element& element = elements[id];
        const ActionSpecial* action = context.target.action(element.special);
        if (!action || !action->code.starts_with("ACS_"))
            continue;
        // Except in one special, the second argument is the number of the map that has the script, or 0 for this map.
        if (element.args[1] != 0 && action->code != "ACS_ExecuteWithResult")
            continue;
        const std::string_view name = field::text(element.fields, "arg0str");
        if (!context.rules.mayHaveScript(element.args[0], name))
            context.warn(unknownScript, id,
                         formatted("{} {} ({}) refers to script {}, which neither the map nor its libraries have",
                                   std::same_as<Element, Thing> ? "Thing" : "Linedef", id.index, action->effect.name,
                                   name.empty() ? std::to_string(element.args[0]) : formatted("\"{}\"", name)));
    }
}

void checkScripts(CheckContext& context) {
    if (!context.rules.mayHaveScript || !hasHexenSpecials(context.map))
        return;
    checkScriptsOf<Linedef>(context);
    checkScriptsOf<Thing>(context);
}

} // namespace

MapCheck scriptsCheck() {
    return checkScripts;
}

} // namespace wadwright
