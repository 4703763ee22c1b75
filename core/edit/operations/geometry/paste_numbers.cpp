#include "core/edit/operations/geometry/paste_numbers.h"

#include "core/edit/operations/transform/rotate_things.h"
#include "core/edit/properties/field_edits.h"
#include "core/map/convert/flag_fields.h"
#include "core/map/dialect.h"
#include "core/map/tags.h"

namespace wadwright {
namespace {

constexpr int polyobjectStartLine = 1;
constexpr int polyobjectExplicitLine = 5;

bool isPolyobjectLine(const Linedef& line) {
    return line.special == polyobjectStartLine || line.special == polyobjectExplicitLine;
}

bool movesPolyobject(int special) {
    return std::ranges::contains(std::array{2, 3, 4, 6, 7, 8, 59, 86, 87, 88, 89, 90, 91, 92, 93, 283}, special);
}

/// Records which parts of each polyobject a map has.
struct PolyobjectParts {
    enum Part : unsigned { Lines = 1, Anchor = 2, StartSpot = 4, All = 7 };

    PolyobjectParts(const Map& map, Game game) {
        for (const LinedefId id : map.linedefs.ids())
            if (isPolyobjectLine(map.linedefs[id]))
                byNumber[map.linedefs[id].args[0]] |= Lines;
        for (const ThingId id : map.things.ids()) {
            const Thing& thing = map.things[id];
            if (const bool isAnchor = isPolyobjectAnchor(map, thing);
                isAnchor || isPolyobjectStartSpot(map, thing, game)) {
                byNumber[thing.angle] |= isAnchor ? Anchor : StartSpot;
                things.push_back(id);
            }
        }
    }

    [[nodiscard]] unsigned of(int number) const { return byNumber.contains(number) ? byNumber.at(number) : 0; }

    std::map<int, unsigned> byNumber;
    std::vector<ThingId> things;
};

/// Returns the positions of the action special's arguments that are sector tags.
std::vector<std::size_t> tagArgumentsOf(const ActionSpecial* action) {
    // The tables list the tag of Static_Init as a plain number.
    constexpr int staticInit = 190;
    if (action && action->effect.number == staticInit)
        return {0};
    std::vector<std::size_t> positions;
    for (std::size_t argument = 0; action && argument < action->arguments.size(); ++argument)
        if (const auto role = action->arguments[argument].role;
            role == ActionArgument::Role::Sector || role == ActionArgument::Role::OtherSector)
            positions.push_back(argument);
    return positions;
}

std::array<int, 5> argumentsIn(const Map& map, const Linedef& line) {
    return map.format == MapFormat::Hexen ? hexenArgumentsOf(line) : line.args;
}

/// Returns the tags of the specials that take effect when the map loads.
std::set<int> controlledTags(const Map& map, const TargetEngine& target) {
    std::set<int> tags;
    for (const LinedefId id : map.linedefs.ids()) {
        const Linedef& line = map.linedefs[id];
        if (line.special == 0)
            continue;
        if (!hasHexenSpecials(target.dialect())) {
            using enum LineSpecial::Action;
            // The tag of a wall that scrolls itself means nothing.
            if (const auto special = target.lineSpecial(line.special);
                special && special->trigger == LineSpecial::Trigger::Passive &&
                !std::ranges::contains(std::array{ScrollWall, ScrollWallUp, ScrollWallByOffsets}, special->action))
                tags.insert(doomTagOf(line));
        } else if (const ActionSpecial* action = target.action(line.special); action && action->isPassive) {
            for (const std::size_t argument : tagArgumentsOf(action))
                tags.insert(argumentsIn(map, line)[argument]);
        }
    }
    tags.erase(0);
    return tags;
}

void replaceTag(Sector& sector, int from, int to) {
    if (sector.tag == from)
        sector.tag = to;
    const std::vector<int> moreIds = tagsOf(0, sector.fields);
    if (!std::ranges::contains(moreIds, from))
        return;
    std::string list;
    for (const int tag : moreIds)
        list += formatted("{}{}", list.empty() ? "" : " ", tag == from ? to : tag);
    eraseField(sector.fields, "moreids");
    sector.fields.push_back({"moreids", list});
}

void replaceTag(Map& map, const TargetEngine& target, int from, int to) {
    for (const SectorId id : map.sectors.ids())
        replaceTag(map.sectors[id], from, to);
    if (!hasHexenSpecials(map)) {
        for (const LinedefId id : map.linedefs.ids())
            for (int* tag : {&map.linedefs[id].tag, map.linedefs[id].args.data()})
                *tag = *tag == from ? to : *tag;
        return;
    }
    for (const LinedefId id : map.linedefs.ids()) {
        Linedef& line = map.linedefs[id];
        const std::array args = argumentsIn(map, line);
        for (const std::size_t argument : tagArgumentsOf(target.action(line.special))) {
            if (args[argument] != from)
                continue;
            // In the Hexen format, a 3D floor keeps the high byte of its tag in the last argument.
            if (line.args[argument] != from)
                line.args[4] = 0;
            line.args[argument] = to;
        }
    }
    for (const ThingId id : map.things.ids())
        for (const std::size_t argument : tagArgumentsOf(target.action(map.things[id].special)))
            if (map.things[id].args[argument] == from)
                map.things[id].args[argument] = to;
}

} // namespace

void renumberPolyobjects(Map& clipboard, const Map& destination, Game game, Losses& losses) {
    const PolyobjectParts pasted(clipboard, game);
    if (!hasHexenSpecials(clipboard) || pasted.byNumber.empty())
        return;
    const PolyobjectParts inDestination(destination, game);
    std::map<int, int> newNumbers;
    int nextUnused = 1;
    for (const auto& [number, parts] : pasted.byNumber) {
        if (parts != PolyobjectParts::All || inDestination.of(number) == 0)
            continue;
        while (inDestination.of(nextUnused) != 0 || pasted.of(nextUnused) != 0)
            ++nextUnused;
        newNumbers[number] = nextUnused++;
    }

    const auto applyNewNumber = [&](int& number) {
        if (newNumbers.contains(number))
            number = newNumbers.at(number);
    };
    const auto renumberPart = [&](int& number) {
        if (!newNumbers.contains(number) && (inDestination.of(number) & pasted.of(number)) != 0)
            losses.add(formatted("a part of polyobject {} is now in the map twice; copy its lines, anchor and start "
                                 "spot together to make a new polyobject",
                                 number));
        if (newNumbers.contains(number))
            losses.add(
                formatted("polyobject {} becomes {}, because the map has it already", number, newNumbers[number]));
        applyNewNumber(number);
    };
    changeEach(clipboard.linedefs, losses, [&](Linedef& line) {
        if (movesPolyobject(line.special))
            applyNewNumber(line.args[0]);
        if (!isPolyobjectLine(line))
            return;
        int& mirror = line.args[line.special == polyobjectStartLine ? 1 : 2];
        if (newNumbers.contains(line.args[0]) && mirror != 0 && pasted.of(mirror) == 0)
            losses.add(formatted("the copy of polyobject {} does not move polyobject {}, which was not copied",
                                 line.args[0], std::exchange(mirror, 0)));
        if (mirror != 0)
            applyNewNumber(mirror);
        renumberPart(line.args[0]);
    });
    for (const ThingId id : clipboard.things.ids())
        if (movesPolyobject(clipboard.things[id].special))
            applyNewNumber(clipboard.things[id].args[0]);
    for (const ThingId id : pasted.things) {
        losses.at(kindName<Thing>, id.index);
        renumberPart(clipboard.things[id].angle);
    }
}

void retagControlledSectors(Map& clipboard, const Map& destination, const TargetEngine& target, Losses& losses) {
    const std::set<int> pasted = controlledTags(clipboard, target);
    if (pasted.empty())
        return;
    const std::set<int> inDestination = controlledTags(destination, target);
    const TagIndex<Sector> sectors(clipboard);
    std::set<int> used = usedTags(destination);
    used.merge(usedTags(clipboard));
    int nextUnused = 1;
    for (const int tag : pasted) {
        if (!inDestination.contains(tag) || sectors.find(tag).empty())
            continue;
        while (!used.insert(nextUnused).second)
            ++nextUnused;
        constexpr int maxHexenArgument = 255;
        losses.at(kindName<Sector>, sectors.find(tag).front().index);
        if (clipboard.format == MapFormat::Hexen && nextUnused > maxHexenArgument) {
            losses.add(formatted("tag {} now has two control lines, because no other tag is free", tag));
        } else {
            losses.add(formatted("tag {} becomes {}, so that its control line acts only on the copy", tag, nextUnused));
            replaceTag(clipboard, target, tag, nextUnused);
        }
    }
}

} // namespace wadwright
