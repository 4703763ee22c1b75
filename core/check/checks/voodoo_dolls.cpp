// Checks for a voodoo doll that has replaced the real player start. If a map has several player 1 starts, the player
// spawns at the last one and the others become voodoo dolls. So a doll that is added later becomes the real start by
// accident.

#include "core/check/check_context.h"
#include "core/edit/document/transaction.h"
#include "core/map/dialect.h"
#include "core/sim/specials/line_specials.h"
#include "core/sim/specials/line_targets.h"

namespace wadwright {
namespace {

constexpr std::array boomConveyors{216, 217, 247, 248, 252, 253};
constexpr int scrollFloorAction = 223;
constexpr std::array coopStarts{2, 3, 4};
/// Mappers usually place the co-op starts within this distance of the player 1 start.
constexpr double coopStartRadius = 384;

/// The clues that distinguish a real start from a voodoo doll.
struct StartClues {
    bool isOnConveyor = false;
    bool hasCoopStartsNear = false;
    bool leadsToExit = false;
    /// The number of sectors reachable from the start, through any two-sided line or teleporter.
    std::size_t reachableSectors = 0;
};

class VoodooDollCheck {
public:
    explicit VoodooDollCheck(const CheckContext& context)
        : m_context(context), m_map(context.map), m_sectorsByTag(m_map) {
        for (const ThingId id : m_map.things.ids())
            if (const Thing& thing = m_map.things[id]; thing.tag != 0)
                m_thingsById[thing.tag].push_back(id);
        for (const LinedefId id : m_map.linedefs.ids()) {
            const Linedef& line = m_map.linedefs[id];
            for (const int tag : tagsOf(m_map, line))
                m_linesById[tag].push_back(id);
            if (hasHexenSpecials(m_map) ? line.special == scrollFloorAction && line.args[2] != 0
                                        : std::ranges::contains(boomConveyors, line.special))
                for (const int tag : targetsOf(context.tables, m_map, line).sectorTags)
                    m_conveyors.insert_range(m_sectorsByTag.find(tag));
        }
    }

    [[nodiscard]] std::optional<StartClues> cluesOf(ThingId start) {
        const glm::dvec2 position = m_map.things[start].position;
        const SectorOrVoid sector = m_context.index.sectorAt(position);
        if (!sector)
            return std::nullopt;
        auto known = m_cluesBySector.find(*sector);
        if (known == m_cluesBySector.end())
            known = m_cluesBySector.emplace(*sector, exploreFrom(*sector)).first;
        StartClues clues = known->second;
        clues.isOnConveyor = m_conveyors.contains(*sector);
        clues.hasCoopStartsNear =
            std::ranges::any_of(m_context.index.thingsIn(boxAround(position, coopStartRadius)),
                                [&](ThingId id) { return std::ranges::contains(coopStarts, m_map.things[id].type); });
        return clues;
    }

private:
    [[nodiscard]] StartClues exploreFrom(SectorId first) const {
        StartClues clues;
        std::vector<bool> isReached(m_map.sectors.idLimit());
        std::vector<SectorId> pending;
        const auto enter = [&](SectorOrVoid sector) {
            if (sector && !isReached[sector->index]) {
                isReached[sector->index] = true;
                pending.push_back(*sector);
            }
        };
        for (enter(first); !pending.empty(); ++clues.reachableSectors) {
            const SectorId sector = pending.back();
            pending.pop_back();
            for (const Side& side : m_context.topology.sides(sector)) {
                enter(side.other);
                const Linedef& line = m_map.linedefs[side.line];
                const auto special = lineSpecial(m_context.tables, m_map, line);
                clues.leadsToExit |= special && special->category == LineSpecial::Category::Exit;
                if (special && special->category == LineSpecial::Category::Teleporter)
                    std::ranges::for_each(destinationsOf(line), enter);
            }
        }
        return clues;
    }

    [[nodiscard]] std::vector<SectorOrVoid> destinationsOf(const Linedef& teleporter) const {
        const LineTargets targets = targetsOf(m_context.tables, m_map, teleporter);
        std::vector<SectorOrVoid> sectors;
        for (const int tag : targets.sectorTags)
            sectors.append_range(m_sectorsByTag.find(tag));
        for (const int id : targets.thingIds)
            if (const auto things = m_thingsById.find(id); things != m_thingsById.end())
                for (const ThingId thing : things->second)
                    sectors.push_back(m_context.index.sectorAt(m_map.things[thing].position));
        for (const int id : targets.lineIds)
            if (const auto lines = m_linesById.find(id); lines != m_linesById.end())
                for (const LinedefId line : lines->second)
                    sectors.push_back(sectorOn(m_map, {line}));
        return sectors;
    }

    const CheckContext& m_context;
    const Map& m_map;
    TagIndex<Sector> m_sectorsByTag;
    std::map<int, std::vector<ThingId>> m_thingsById;
    std::map<int, std::vector<LinedefId>> m_linesById;
    std::set<SectorId> m_conveyors;
    std::map<SectorId, StartClues> m_cluesBySector;
};

/// Returns the reason why `earlier` is more likely than `last` to be the real start, if there is one.
std::optional<std::string_view> reasonToPrefer(const StartClues& earlier, const StartClues& last) {
    if (last.hasCoopStartsNear && !earlier.hasCoopStartsNear)
        return std::nullopt;
    if (last.isOnConveyor && !earlier.isOnConveyor && last.reachableSectors <= earlier.reachableSectors)
        return "stands on a conveyor";
    if (!last.leadsToExit && (earlier.leadsToExit ? earlier.reachableSectors >= last.reachableSectors
                                                  : earlier.reachableSectors > last.reachableSectors))
        return "is cut off from the rest of the level";
    if (earlier.hasCoopStartsNear && !last.hasCoopStartsNear && last.reachableSectors <= earlier.reachableSectors)
        return "is far from the other players' starts";
    return std::nullopt;
}

Fix swapStartsFix(ThingId real, ThingId doll) {
    return {formatted("Make thing {} the real start", real.index),
            [=](Document& document, const EditDefaults& /*defaults*/) {
                Transaction edit(document, "Fix");
                const auto first = edit.map().things.find(real);
                const auto last = edit.map().things.find(doll);
                if (first && last) {
                    edit.set(real, last);
                    edit.set(doll, first);
                }
                return edit.commit();
            }};
}

void checkVoodooDolls(CheckContext& context) {
    const auto dolls = context.map.things.ids() |
                       std::views::filter([&](ThingId id) { return context.isVoodooDoll(id); }) |
                       std::ranges::to<std::vector>();
    if (dolls.empty())
        return;
    VoodooDollCheck check(context);
    const ThingId player1Start = *context.player1Start;
    const auto last = check.cluesOf(player1Start);
    std::optional<std::pair<ThingId, StartClues>> likeliest;
    const auto rank = [](const StartClues& clues) {
        return std::tuple(clues.hasCoopStartsNear, !clues.isOnConveyor, clues.leadsToExit, clues.reachableSectors);
    };
    for (const ThingId doll : dolls)
        if (const auto clues = check.cluesOf(doll); clues && (!likeliest || rank(*clues) >= rank(likeliest->second)))
            likeliest = {doll, *clues};
    // A script may teleport the player anywhere.
    if (!last || !likeliest ||
        (context.hasScripts && !likeliest->second.hasCoopStartsNear && last->reachableSectors > 1))
        return;
    if (const auto reason = reasonToPrefer(likeliest->second, *last))
        context
            .warn(Check::VoodooDoll, player1Start,
                  formatted("The player starts at thing {}, the last start for player 1, which {}. Thing {} looks like "
                            "the real start, and becomes a voodoo doll",
                            player1Start.index, *reason, likeliest->first.index),
                  swapStartsFix(likeliest->first, player1Start))
            .relatedElements.things = {likeliest->first};
}

} // namespace

MapCheck voodooDollsCheck() {
    return checkVoodooDolls;
}

} // namespace wadwright
