// Of several starts for player 1, the game puts the player at the last and makes voodoo dolls of the others. So a doll
// that is added late takes the place of the real start.

#include "core/check/survey.h"
#include "core/edit/transaction.h"
#include "core/map/dialect.h"
#include "core/sim/line_specials.h"
#include "core/sim/line_targets.h"

namespace wadwright {
namespace {

constexpr std::array boomConveyors{216, 217, 247, 248, 252, 253};
constexpr int scrollFloorAction = 223;
/// Mappers put the starts for cooperative play about this near to player 1's.
constexpr double coopStartReach = 384;

/// What tells a real start from a doll.
struct StartSigns {
    bool isOnConveyor = false;
    bool hasCoopStartsNear = false;
    bool leadsToExit = false;
    std::size_t sectors = 0; ///< That can be reached from it, through any two-sided line and any teleporter.
};

class StartsCheck {
public:
    explicit StartsCheck(const Survey& survey) : m_survey(survey), m_map(survey.map), m_tagged(m_map) {
        for (const ThingId id : m_map.things.ids())
            if (const Thing& thing = m_map.things[id]; thing.tag != 0)
                m_thingsById[thing.tag].push_back(id);
        for (const LinedefId id : m_map.linedefs.ids()) {
            const Linedef& line = m_map.linedefs[id];
            for (const int tag : tagsOf(m_map, line))
                m_linesById[tag].push_back(id);
            if (hasHexenSpecials(m_map) ? line.special == scrollFloorAction && line.args[2] != 0
                                        : std::ranges::contains(boomConveyors, line.special))
                for (const int tag : targetsOf(survey.tables, m_map, line).sectorTags)
                    m_conveyors.insert_range(m_tagged.find(tag));
        }
    }

    [[nodiscard]] std::optional<StartSigns> signsOf(ThingId start) {
        const glm::dvec2 position = m_map.things[start].position;
        const Space sector = m_survey.index.sectorAt(position);
        if (!sector)
            return std::nullopt;
        auto known = m_reach.find(*sector);
        if (known == m_reach.end())
            known = m_reach.emplace(*sector, reachFrom(*sector)).first;
        StartSigns signs = known->second;
        signs.isOnConveyor = m_conveyors.contains(*sector);
        signs.hasCoopStartsNear =
            std::ranges::any_of(m_survey.index.thingsIn(boxAround(position, coopStartReach)),
                                [&](ThingId id) { return m_map.things[id].type >= 2 && m_map.things[id].type <= 4; });
        return signs;
    }

private:
    [[nodiscard]] StartSigns reachFrom(SectorId first) const {
        StartSigns signs;
        std::vector<bool> isReached(m_map.sectors.idLimit());
        std::vector<SectorId> open;
        const auto enter = [&](Space sector) {
            if (sector && !isReached[sector->index]) {
                isReached[sector->index] = true;
                open.push_back(*sector);
            }
        };
        for (enter(first); !open.empty(); ++signs.sectors) {
            const SectorId sector = open.back();
            open.pop_back();
            for (const Side& side : m_survey.topology.sides(sector)) {
                enter(side.other);
                const Linedef& line = m_map.linedefs[side.line];
                const auto special = lineSpecial(m_survey.tables, m_map, line);
                signs.leadsToExit |= special && special->category == LineSpecial::Category::Exit;
                if (special && special->category == LineSpecial::Category::Teleporter)
                    std::ranges::for_each(destinationsOf(line), enter);
            }
        }
        return signs;
    }

    [[nodiscard]] std::vector<Space> destinationsOf(const Linedef& teleporter) const {
        const LineTargets targets = targetsOf(m_survey.tables, m_map, teleporter);
        std::vector<Space> sectors;
        for (const int tag : targets.sectorTags)
            sectors.append_range(m_tagged.find(tag));
        for (const int id : targets.thingIds)
            if (const auto things = m_thingsById.find(id); things != m_thingsById.end())
                for (const ThingId thing : things->second)
                    sectors.push_back(m_survey.index.sectorAt(m_map.things[thing].position));
        for (const int id : targets.lineIds)
            if (const auto lines = m_linesById.find(id); lines != m_linesById.end())
                for (const LinedefId line : lines->second)
                    sectors.push_back(sectorOn(m_map, {line}));
        return sectors;
    }

    const Survey& m_survey;
    const Map& m_map;
    TagIndex<Sector> m_tagged;
    std::map<int, std::vector<ThingId>> m_thingsById;
    std::map<int, std::vector<LinedefId>> m_linesById;
    std::set<SectorId> m_conveyors;
    std::map<SectorId, StartSigns> m_reach;
};

/// Why `earlier` looks more like the real start than `last` does.
std::optional<std::string_view> reasonToPrefer(const StartSigns& earlier, const StartSigns& last) {
    if (last.hasCoopStartsNear && !earlier.hasCoopStartsNear)
        return std::nullopt;
    if (last.isOnConveyor && !earlier.isOnConveyor && last.sectors <= earlier.sectors)
        return "stands on a conveyor";
    if (!last.leadsToExit && (earlier.leadsToExit ? earlier.sectors >= last.sectors : earlier.sectors > last.sectors))
        return "is cut off from the rest of the level";
    if (earlier.hasCoopStartsNear && !last.hasCoopStartsNear && last.sectors <= earlier.sectors)
        return "is far from the other players' starts";
    return std::nullopt;
}

Fix swappingFix(ThingId real, ThingId doll) {
    return {formatted("Start at thing {}'s place", real.index),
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

} // namespace

void checkStarts(Survey& survey) {
    const auto dolls = survey.map.things.ids() | std::views::filter([&](ThingId id) { return survey.isDoll(id); }) |
                       std::ranges::to<std::vector>();
    if (dolls.empty())
        return;
    StartsCheck check(survey);
    const ThingId player = *survey.player;
    const auto last = check.signsOf(player);
    std::optional<std::pair<ThingId, StartSigns>> likeliest;
    const auto rank = [](const StartSigns& signs) {
        return std::tuple(signs.hasCoopStartsNear, !signs.isOnConveyor, signs.leadsToExit, signs.sectors);
    };
    for (const ThingId doll : dolls)
        if (const auto signs = check.signsOf(doll); signs && (!likeliest || rank(*signs) >= rank(likeliest->second)))
            likeliest = {doll, *signs};
    // A script may take the player anywhere.
    if (!last || !likeliest || (survey.hasScripts && !likeliest->second.hasCoopStartsNear && last->sectors > 1))
        return;
    if (const auto reason = reasonToPrefer(likeliest->second, *last))
        survey
            .warn(Check::VoodooDoll, player,
                  formatted("The player starts at thing {}, the last start for player 1, which {}. Thing {} looks like "
                            "the real start, and becomes a voodoo doll",
                            player.index, *reason, likeliest->first.index),
                  swappingFix(likeliest->first, player))
            .others.things = {likeliest->first};
}

} // namespace wadwright
