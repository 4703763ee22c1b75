// Checks for things that the target engine does not know.

#include "core/check/check_context.h"
#include "core/check/fixes.h"
#include "core/check/skills.h"
#include "core/game/engine_actors.h"
#include "core/game/features.h"

namespace wadwright {
namespace {

/// Returns why the target engine does not know the thing type, as text to append to "Thing 5 has type 3001".
std::optional<std::string> whyTypeIsUnknown(const CheckContext& context, int number) {
    if (context.rules.customThings.contains(number))
        return std::nullopt;
    const ThingType* type = context.tables.thing(number);
    if (type && context.rules.removedThings.contains(number))
        return formatted(" ({}), but a DeHackEd patch has changed that thing's ID #", type->name);
    if (const auto other = context.rules.otherPortsThings.find(number); other != context.rules.otherPortsThings.end())
        return formatted(", whose definition {}", context.target.describeRequiredPort(other->second));
    if (!type)
        return formatted(", which neither {} nor an open file defines", titleOf(context.tables.game));
    if (!context.target.thing(number))
        return formatted(" ({}), which {}", type->name, context.target.describeRequiredPort(type->ports));
    return std::nullopt;
}

void checkThingType(CheckContext& context, ThingId id) {
    const Thing& thing = context.map.things[id];
    const ThingType* type = context.tables.thing(thing.type);
    // The engines skip a thing that has no skill flags before they look at its type.
    const bool spawns = thing.type > 0 && skillsOf(thing) != 0;
    if (type && context.rules.typesWithoutSprites.contains(thing.type)) {
        context.add(Check::UnknownThing, context.errorUnlessPortHas(feature::skipsThingsWithoutSprites), id,
                    formatted("Thing {} has type {} ({}), a Doom II thing whose sprites are in no open file", id.index,
                              thing.type, type->name),
                    removalFix(id));
    } else if (const auto reason = whyTypeIsUnknown(context, thing.type)) {
        const Severity severity = spawns ? context.errorUnlessPortHas(feature::skipsUnknownThings) : Severity::Warning;
        if (thing.type != editorCameraType || severity == Severity::Error)
            context.add(Check::UnknownThing, severity, id,
                        formatted("Thing {} has type {}{}", id.index, thing.type, *reason), removalFix(id));
    }
}

void checkThingTypes(CheckContext& context) {
    for (const ThingId id : context.map.things.ids())
        checkThingType(context, id);
}

} // namespace

MapCheck thingTypesCheck() {
    return checkThingTypes;
}

} // namespace wadwright
