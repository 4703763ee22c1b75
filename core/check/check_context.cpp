#include "core/check/check_context.h"

#include "core/game/dsda_crashes.h"
#include "core/geometry/effects/line_effect.h"
#include "core/geometry/effects/slopes.h"
#include "core/map/dialect.h"
#include "core/map/things.h"
#include "core/sim/movers/movable_sectors.h"
#include "core/sim/specials/line_targets.h"

namespace wadwright {
namespace {

constexpr std::array vertexHeightThings{1504, 1505};
/// These are Sector_SetPortal, Sector_Set3dFloor and Transfer_Heights.
constexpr std::array fakeHeightSpecials{57, 160, 209};
constexpr int boomTransferHeights = 242;
/// The tags of the sectors that move when bosses or Commander Keen die.
constexpr std::array bossTags{666, 667};

std::vector<bool> sectorsThatMayMove(const Map& map, const Topology& topology, const CheckRules& rules,
                                     bool hasScripts) {
    const GameTables& tables = rules.target.tables();
    std::vector<bool> mayMove = movableSectors(map, topology, tables);
    const TagIndex<Sector> tagged(map);
    std::set<int> tags(bossTags.begin(), bossTags.end());
    for (const ThingId thing : map.things.ids())
        tags.insert_range(targetsOf(tables, map.things[thing]).sectorTags);
    for (const LinedefId line : map.linedefs.ids()) {
        // The simulation does not run every moving special (pillars and Hexen's stairs, for example), so add their
        // targets here.
        const ActionSpecial* action = hasHexenSpecials(map) ? tables.action(map.linedefs[line].special) : nullptr;
        if (action && action->effect.category <= LineSpecial::Category::Stairs)
            tags.insert_range(targetsOf(tables, map, map.linedefs[line]).sectorTags);
    }
    for (const int tag : tags)
        for (const SectorId sector : tagged.find(tag))
            mayMove[sector.index] = true;
    if (hasScripts || rules.hasBossActions)
        for (const SectorId sector : map.sectors.ids())
            mayMove[sector.index] = mayMove[sector.index] || map.sectors[sector].tag != 0;
    return mayMove;
}

bool runsScripts(const GameTables& tables, const Map& map) {
    const auto isScript = [&](int special) {
        const ActionSpecial* action = tables.action(special);
        return action && action->effect.category == LineSpecial::Category::Script;
    };
    return hasHexenSpecials(map) &&
           (std::ranges::any_of(map.linedefs.ids(), [&](LinedefId id) { return isScript(map.linedefs[id].special); }) ||
            std::ranges::any_of(map.things.ids(), [&](ThingId id) { return isScript(map.things[id].special); }));
}

bool hasMonsters(const Map& map, const GameTables& tables) {
    return std::ranges::any_of(map.things.ids(), [&](ThingId id) {
        const ThingType* type = tables.thing(map.things[id].type);
        return type && type->category == ThingCategory::Monster;
    });
}

std::vector<bool> sectorsWithFakeHeights(const CheckContext& context) {
    const Map& map = context.map;
    const bool usesHexenSpecials = hasHexenSpecials(map);
    std::vector<bool> isFake(map.sectors.idLimit());
    const auto mark = [&](SectorOrVoid sector) {
        if (sector)
            isFake[sector->index] = true;
    };
    const auto markBothSides = [&](const std::vector<LinedefId>& lines) {
        for (const LinedefId line : lines)
            for (const bool isBack : {false, true})
                mark(sectorOn(map, {line, isBack}));
    };
    std::set<int> tags;
    for (const LinedefId id : map.linedefs.ids()) {
        const Linedef& line = map.linedefs[id];
        if (const auto effect = effectOf(map, line);
            effect && (effect->kind == EffectKind::PlaneAlign || effect->kind == EffectKind::PlaneCopy))
            markBothSides({id});
        if (usesHexenSpecials ? std::ranges::contains(fakeHeightSpecials, line.special)
                              : line.special == boomTransferHeights)
            tags.insert_range(targetsOf(context.tables, map, line).sectorTags);
    }
    const TagIndex<Sector> tagged(map);
    for (const int tag : tags)
        std::ranges::for_each(tagged.find(tag), mark);
    if (!usesHexenSpecials)
        return isFake;
    for (const SectorId sector : map.sectors.ids())
        if (hasPlaneEquation(map.sectors[sector]))
            mark(sector);
    for (const VertexId vertex : map.vertices.ids())
        if (hasHeight(map.vertices[vertex]))
            markBothSides(context.index.linesAt(vertex));
    for (const ThingId id : map.things.ids()) {
        const Thing& thing = map.things[id];
        if (std::ranges::contains(vertexHeightThings, thing.type))
            for (const VertexId vertex : context.index.verticesIn(boxAround(thing.position)))
                markBothSides(context.index.linesAt(vertex));
        else if (isSlopeThing(thing))
            mark(context.index.sectorAt(thing.position));
    }
    return isFake;
}

} // namespace

CheckContext::CheckContext(const Map& checkedMap, const CheckRules& checkRules, std::stop_token stopToken)
    : map(checkedMap), rules(checkRules), target(rules.target), tables(target.tables()), stop(std::move(stopToken)),
      hasScripts(rules.hasScripts || runsScripts(tables, map)), index(map), topology(map),
      mayMove(sectorsThatMayMove(map, topology, rules, hasScripts)),
      isForDeathmatch(countThings(deathmatchStart) > 0 && !hasMonsters(map, tables)), player1Start(playerStartOf(map)) {
    hasFakeHeights = sectorsWithFakeHeights(*this);
    heightsVary = hasFakeHeights;
    for (std::size_t sector = 0; sector < heightsVary.size(); ++sector)
        heightsVary[sector] = heightsVary[sector] || mayMove[sector];
}

bool CheckContext::isVoodooDoll(ThingId id) const {
    const Thing& thing = map.things[id];
    return thing.type == playerOneStart && id != player1Start &&
           thing.args[0] == map.things[player1Start.value()].args[0];
}

Problem& CheckContext::add(Check check, Severity severity, ElementRef element, std::string message,
                           std::optional<Fix> fix) {
    problems.push_back({check, severity, element, std::move(message), std::move(fix)});
    return problems.back();
}

std::size_t CheckContext::countThings(int type) const {
    return static_cast<std::size_t>(
        std::ranges::count(map.things.ids(), type, [&](ThingId id) { return map.things[id].type; }));
}

bool CheckContext::hasSpecial(int number) const {
    return hasHexenSpecials(map) ? target.action(number) != nullptr : target.lineSpecial(number).has_value();
}

bool CheckContext::runsInDsdaDoom() const {
    return wadwright::runsInDsdaDoom(target);
}

std::string coordinatesText(glm::dvec2 point) {
    // Adding 0 turns -0 into 0.
    const glm::dvec2 rounded = glm::round(point * 1000.0) / 1000.0 + 0.0;
    return formatted("({}, {})", rounded.x, rounded.y);
}

} // namespace wadwright
