// Checks for things that are stuck or outside the map.

#include "core/check/check_context.h"
#include "core/check/fixes.h"
#include "core/check/thing_collision.h"

namespace wadwright {
namespace {

Fix moveThingFix(const std::shared_ptr<const ThingCollision::Inputs>& inputs, ThingId id) {
    return {"Move it to a free spot", [=](Document& document, const EditDefaults& /*defaults*/) -> Result<> {
                Transaction edit(document, "Fix");
                if (!edit.map().things.contains(id))
                    return {};
                const auto spot = ThingCollision(edit.index(), *inputs).freeSpotFor(id);
                if (!spot)
                    return fail("there is no free spot near thing {}", id.index);
                edit.change(id, [&](Thing& thing) { thing.position = *spot; });
                return edit.commit();
            }};
}

bool mustBeInside(const CheckContext& context, const Thing& thing, const ThingType& type) {
    using enum ThingCategory;
    if (type.category == Marker)
        return thing.type == teleportDestinationType;
    // A lamp or a tree may be sunk into a wall on purpose, and an item there can still be picked up.
    const bool moves = type.category == Player || type.category == Monster;
    return moves || !context.index.nearestLine(thing.position, type.radius);
}

void checkThingPositions(CheckContext& context) {
    const Map& map = context.map;
    const auto inputs = std::make_shared<const ThingCollision::Inputs>(context);
    const ThingCollision collision(context.index, *inputs);
    for (const ThingId id : map.things.ids()) {
        if (context.stop.stop_requested())
            return;
        const Thing& thing = map.things[id];
        const ThingType* type = context.tables.thing(thing.type);
        if (!type)
            continue;
        const auto describeThing = [&] { return formatted("Thing {} ({})", id.index, type->name); };
        const auto moveFixIfPossible = [&] {
            return collision.freeSpotFor(id) ? std::optional(moveThingFix(inputs, id)) : std::nullopt;
        };
        if (collision.isInVoid(thing.position)) {
            if (!mustBeInside(context, thing, *type))
                continue;
            const bool mustNotBeDeleted =
                type->category == ThingCategory::Player || type->category == ThingCategory::Key;
            context.add(Check::ThingInVoid, id == context.player1Start ? Severity::Error : Severity::Warning, id,
                        formatted("{} at {} is outside every sector", describeThing(), coordinatesText(thing.position)),
                        moveFixIfPossible().or_else(
                            [&] { return mustNotBeDeleted ? std::nullopt : std::optional(removalFix(id)); }));
        } else if (!context.isVoodooDoll(id)) {
            if (const auto obstruction = collision.obstructionOf(id))
                context
                    .warn(Check::StuckThing, id, formatted("{} is stuck {}", describeThing(), obstruction->description),
                          moveFixIfPossible())
                    .relatedElements.things = obstruction->things;
        }
    }
}

} // namespace

MapCheck thingPositionsCheck() {
    return checkThingPositions;
}

} // namespace wadwright
