#include "core/check/repairs.h"
#include "core/check/skills.h"
#include "core/check/standing.h"
#include "core/game/features.h"

namespace wadwright {
namespace {

/// Doom Builder keeps its camera in a map as this.
constexpr int editorCamera = 32000;

void checkType(Survey& survey, ThingId id, const ThingType* type) {
    const Thing& thing = survey.map.things[id];
    const int number = thing.type;
    // The engines skip a thing that is on no skill before they look at its type.
    const auto severityWithout = [&](PortSet feature) {
        return number > 0 && skillsOf(thing) != 0 ? survey.errorWithout(feature) : Severity::Warning;
    };
    if (type && survey.rules.absentThings.contains(number)) {
        survey.add(Check::UnknownThing, survey.errorWithout(feature::skipsThingsWithoutSprites), id,
                   formatted("Thing {} has type {} ({}), which is Doom II's: no open file has its pictures", id.index,
                             number, type->name),
                   removalFix(id));
        return;
    }
    const Severity severity = severityWithout(feature::skipsUnknownThings);
    if (survey.target.thing(number) || survey.rules.customThings.contains(number) ||
        (number == editorCamera && severity == Severity::Warning))
        return;
    survey.add(Check::UnknownThing, severity, id,
               type ? formatted("Thing {} has type {} ({}), which {}", id.index, number, type->name,
                                survey.target.whyNot(type->ports))
                    : formatted("Thing {} has type {}, which neither {} nor an open file defines", id.index, number,
                                titleOf(survey.tables.game)),
               removalFix(id));
}

Fix movingFix(const std::shared_ptr<const Standing::Facts>& facts, ThingId id) {
    return {"Move it to a free spot", [=](Document& document, const EditDefaults& /*defaults*/) -> Result<> {
                Transaction edit(document, "Fix");
                if (!edit.map().things.contains(id))
                    return {};
                const auto spot = Standing(edit.index(), *facts).freeSpotFor(id);
                if (!spot)
                    return fail("there is no free spot near thing {}", id.index);
                edit.change(id, [&](Thing& thing) { thing.position = *spot; });
                return edit.commit();
            }};
}

bool mustBeInside(const Survey& survey, const Thing& thing, const ThingType& type) {
    using enum ThingCategory;
    if (type.category == Marker)
        return thing.type == teleportDestinationType;
    // A lamp or a tree may be sunk into a wall on purpose, and an item there can still be picked up.
    const bool moves = type.category == Player || type.category == Monster;
    return moves || !survey.index.nearestLine(thing.position, type.radius);
}

} // namespace

void checkThings(Survey& survey) {
    const Map& map = survey.map;
    const auto facts = std::make_shared<const Standing::Facts>(survey);
    const Standing standing(survey.index, *facts);
    for (const ThingId id : map.things.ids()) {
        if (survey.stop.stop_requested())
            return;
        const Thing& thing = map.things[id];
        const ThingType* type = survey.tables.thing(thing.type);
        checkType(survey, id, type);
        if (!type || survey.rules.customThings.contains(thing.type))
            continue;
        const auto named = [&] { return formatted("Thing {} ({})", id.index, type->name); };
        const auto move = [&] { return standing.freeSpotFor(id) ? std::optional(movingFix(facts, id)) : std::nullopt; };
        if (standing.isInVoid(thing.position)) {
            if (!mustBeInside(survey, thing, *type))
                continue;
            const bool isNeeded = type->category == ThingCategory::Player || type->category == ThingCategory::Key;
            survey.add(Check::ThingInVoid, id == survey.player ? Severity::Error : Severity::Warning, id,
                       formatted("{} at {} is outside every sector", named(), placeText(thing.position)),
                       move().or_else([&] { return isNeeded ? std::nullopt : std::optional(removalFix(id)); }));
        } else if (!survey.isDoll(id)) {
            if (const auto snag = standing.snagOf(id))
                survey.warn(Check::StuckThing, id, formatted("{} is stuck {}", named(), snag->words), move())
                    .others.things = snag->things;
        }
    }
}

} // namespace wadwright
