#include "core/sim/specials/line_targets.h"

#include "core/map/convert/flag_fields.h"
#include "core/map/dialect.h"
#include "core/sim/specials/action_specials.h"
#include "core/sim/specials/line_specials.h"

#include <algorithm>

namespace wadwright {
namespace {

using Action = LineSpecial::Action;
using Role = ActionArgument::Role;

/// Each pair is an inclusive range of Doom-format special numbers.
using NumberRanges = std::initializer_list<std::pair<int, int>>;

bool isInRanges(int number, NumberRanges ranges) {
    return std::ranges::any_of(ranges,
                               [&](const auto& range) { return number >= range.first && number <= range.second; });
}

/// Without a tag, these specials make their own linedef translucent.
bool makesTranslucent(int number) {
    return isInRanges(number, {{260, 260}, {284, 288}, {409, 412}});
}

/// These specials are mirrors, horizons, slopes and diagonal wall scrollers.
bool affectsOwnLine(int number) {
    return isInRanges(number, {{336, 337}, {340, 347}, {425, 428}});
}

int argumentWithRole(Role role, const ActionSpecial& action, const std::array<int, 5>& args) {
    const auto found = std::ranges::find(action.arguments, role, &ActionArgument::role);
    return found == action.arguments.end() ? 0 : args[static_cast<std::size_t>(found - action.arguments.begin())];
}

LineTargets targetsOf(const ActionSpecial& action, const std::array<int, 5>& args) {
    LineTargets targets;
    for (std::size_t index = 0; index < action.arguments.size(); ++index) {
        if (args[index] == 0)
            continue;
        switch (action.arguments[index].role) {
        case Role::Sector:
        case Role::OtherSector: targets.sectorTags.push_back(args[index]); break;
        case Role::Thing: targets.thingIds.push_back(args[index]); break;
        case Role::Line: targets.lineIds.push_back(args[index]); break;
        default: break;
        }
    }
    return targets;
}

/// Returns whether the tag of a Doom-format special refers to linedefs instead of sectors.
bool targetsLines(const LineSpecial& special) {
    const int number = special.number;
    const bool teleportsToLine = isInRanges(number, {{243, 244}, {262, 267}});
    return teleportsToLine || makesTranslucent(number) || special.action == Action::ScrollTaggedWalls ||
           special.action == Action::ScrollTaggedWallsByOffsets;
}

} // namespace

bool needsTag(const LineSpecial& special) {
    using enum LineSpecial::Category;
    // The tag of a script special is its script number.
    const bool actsOnLevel = std::ranges::contains(std::array{Exit, Script, Thing, Other}, special.category);
    const bool scrollsOwnLine = std::ranges::contains(
        std::array{Action::ScrollWall, Action::ScrollWallUp, Action::ScrollWallByOffsets}, special.action);
    return special.trigger != LineSpecial::Trigger::Manual && !actsOnLevel && !scrollsOwnLine &&
           !makesTranslucent(special.number) && !affectsOwnLine(special.number);
}

LineTargets targetsOf(const GameTables& tables, const Map& map, const Linedef& line) {
    const auto special = lineSpecial(tables, map, line);
    if (!special)
        return {};
    LineTargets targets;
    if (hasHexenSpecials(map)) {
        targets = targetsOf(*tables.action(line.special),
                            map.format == MapFormat::Hexen ? hexenArgumentsOf(line) : line.args);
    } else if (special->tag != 0 && (needsTag(*special) || targetsLines(*special))) {
        (targetsLines(*special) ? targets.lineIds : targets.sectorTags).push_back(special->tag);
    }
    targets.backSector = actsOnBackSector(map, *special);
    return targets;
}

LineTargets targetsOf(const GameTables& tables, const Thing& thing) {
    const ActionSpecial* action = tables.action(thing.special);
    return action ? targetsOf(*action, thing.args) : LineTargets{};
}

int lockOf(const GameTables& tables, const Map& map, const Linedef& line) {
    if (line.special == 0)
        return 0;
    if (!hasHexenSpecials(map)) {
        // These lock numbers are in the order of LineSpecial::Lock.
        constexpr std::array numbers{0, 100, 129, 130, 131, 1, 2, 3, 4, 5, 6, 229, 101};
        const auto special = lineSpecial(tables, line.special);
        return special ? numbers[static_cast<std::size_t>(std::to_underlying(special->lock))] : 0;
    }
    for (const Field& field : line.fields)
        if (const auto* number = std::get_if<std::int64_t>(&field.value);
            number && *number != 0 && field.key == "locknumber")
            return static_cast<int>(*number);
    const ActionSpecial* action = tables.action(line.special);
    return action ? argumentWithRole(Role::Lock, *action, line.args) : 0;
}

} // namespace wadwright
