// The formats that a port reads, and the sizes of the engines' fixed tables.

#include "core/check/skills.h"
#include "core/check/survey.h"
#include "core/game/features.h"
#include "core/map/dialect.h"
#include "core/map/tags.h"
#include "core/sim/line_specials.h"

namespace wadwright {
namespace {

constexpr std::size_t maxSigned = 32767;
constexpr std::size_t maxUnsigned = 65535;
/// The floors that rise and change their texture take up places in the table of lifts.
constexpr std::array floorsRunAsLifts{14, 15, 20, 22, 47, 66, 67, 68, 95};

class LimitsCheck {
public:
    explicit LimitsCheck(Survey& survey) : m_survey(survey), m_map(survey.map), m_target(survey.target) {}

    void checkFormat() {
        if (!m_target.readsFormat())
            add(Culprit("LINEDEFS"), formatted("The map is in {}, which {}", describe(m_target.dialect()),
                                               m_target.whyNot(portsReading(m_target.dialect(), m_target.game()))));
        const Box2 bounds =
            boundsOf(m_survey.index, {.linedefs = m_map.linedefs.ids() | std::ranges::to<std::vector>()});
        if (const double span = bounds.empty() ? 0 : std::max(bounds.size().x, bounds.size().y);
            span > maxSigned && !m_target.has(feature::hasFloatCoordinates))
            m_survey
                .warn(Check::EngineLimit, Culprit("VERTEXES"),
                      formatted("The map is {} units across. Distances over {} overflow in {} engines", span, maxSigned,
                                titleOf(m_target.port())))
                .part = 1;
    }

    void checkCounts() {
        if (m_map.format == MapFormat::Udmf)
            return;
        const std::size_t max = m_target.has(feature::removesLimits) ? maxUnsigned : maxSigned;
        count(Culprit("VERTEXES"), m_map.vertices.size() + m_map.nodeVertexCount, max, "vertices");
        count(Culprit("LINEDEFS"), m_map.linedefs.size(), max, "linedefs");
        count(Culprit("SIDEDEFS"), m_map.sidedefs.size(), max, "sidedefs");
        count(Culprit("SECTORS"), m_map.sectors.size(), max, "sectors");
    }

    void checkVanilla() {
        constexpr int spawnShooter = 89;
        constexpr int spawnSpot = 87;
        if (m_target.game() == Game::Doom) {
            count(Culprit("THINGS"), spawnedOfType(spawnSpot), 32, "spawn cube targets");
            if (const unsigned bare = skillsWith(spawnShooter) & ~skillsWith(spawnSpot);
                bare != 0 && !m_survey.rules.changesActors)
                add(Culprit("THINGS"), formatted("The monster spawner has no spawn spot to shoot at{}, which crashes "
                                                 "Vanilla engines",
                                                 skillsText(bare)));
        }
        const TagIndex<Sector> tagged(m_map);
        // In the original games, a line without a tag acts on every sector without one.
        const auto untagged = static_cast<std::size_t>(
            std::ranges::count(m_map.sectors.ids(), 0, [&](SectorId id) { return m_map.sectors[id].tag; }));
        std::size_t scrollers = 0;
        for (const LinedefId line : m_map.linedefs.ids()) {
            using enum LineSpecial::Action;
            const auto special = lineSpecial(m_survey.tables, m_map, m_map.linedefs[line]);
            if (!special || !special->ports.has(Port::Doom))
                continue;
            scrollers += special->action == ScrollWall || special->action == ScrollWallUp ? 1 : 0;
            if (special->action == Lift || special->action == PerpetualLift ||
                (!hasHexenSpecials(m_map) && std::ranges::contains(floorsRunAsLifts, special->number)))
                count(line, special->tag == 0 ? untagged : tagged.find(special->tag).size(), 30,
                      formatted("lifts that linedef {} starts at once{}", line.index,
                                special->tag == 0 ? " for want of a tag" : ""));
        }
        count(Culprit("LINEDEFS"), scrollers, 64, "scrolling lines");
    }

    void checkHeretic() {
        constexpr int bossSpot = 56;
        constexpr int firemace = 2002;
        // These two are counted whatever their skill flags say.
        const auto ambientSounds = std::ranges::count_if(m_map.things.ids(), [&](ThingId id) {
            return m_map.things[id].type >= 1200 && m_map.things[id].type < 1300;
        });
        count(Culprit("THINGS"), static_cast<std::size_t>(ambientSounds), 8, "ambient sounds");
        count(Culprit("THINGS"), m_survey.countThings(bossSpot), 8, "teleport spots for D'Sparil");
        count(Culprit("THINGS"), spawnedOfType(firemace), 8, "Firemace spots");
    }

    void checkHexen() {
        constexpr int lineSetIdentification = 121;
        const auto identified = std::ranges::count_if(m_map.linedefs.ids(), [&](LinedefId id) {
            return m_map.linedefs[id].special == lineSetIdentification && m_map.linedefs[id].args[0] != 0;
        });
        count(Culprit("LINEDEFS"), static_cast<std::size_t>(identified), 64, "lines with Line_SetIdentification");
        count(Culprit("THINGS"), spawned([](const Thing& thing) { return thing.tag != 0; }), 200, "things with an id");
    }

private:
    /// The most that are in the level at once, on any skill and in any game mode.
    [[nodiscard]] std::size_t spawned(const auto& counts) const {
        std::size_t max = 0;
        for (const ThingFlag mode : {ThingFlag::Single, ThingFlag::Coop, ThingFlag::Deathmatch})
            for (int skill = 0; skill < skillCount; ++skill)
                max = std::max(max, static_cast<std::size_t>(std::ranges::count_if(m_map.things.ids(), [&](ThingId id) {
                                   return (skillsOf(m_map.things[id], mode) >> skill & 1U) != 0 &&
                                          counts(m_map.things[id]);
                               })));
        return max;
    }

    [[nodiscard]] std::size_t spawnedOfType(int type) const {
        return spawned([type](const Thing& thing) { return thing.type == type; });
    }

    [[nodiscard]] unsigned skillsWith(int type) const {
        unsigned skills = 0;
        for (const ThingId id : m_map.things.ids())
            skills |= m_map.things[id].type == type ? skillsOf(m_map.things[id], ThingFlag::Single) : 0;
        return skills;
    }

    void add(Culprit culprit, std::string message) {
        m_survey.add(Check::EngineLimit, Severity::Error, culprit, std::move(message)).part = 2 + m_parts[culprit]++;
    }

    void count(Culprit culprit, std::size_t has, std::size_t max, std::string_view what) {
        if (has > max)
            add(culprit,
                formatted("The map has {} {}, and {} engines take {}", has, what, titleOf(m_target.port()), max));
    }

    Survey& m_survey;
    const Map& m_map;
    const TargetEngine& m_target;
    std::map<Culprit, std::uint32_t> m_parts;
};

} // namespace

void checkLimits(Survey& survey) {
    LimitsCheck limits(survey);
    limits.checkFormat();
    limits.checkCounts();
    if (!survey.target.has(feature::removesLimits))
        limits.checkVanilla();
    if (survey.target.has(feature::removesRavenLimits) || survey.target.port() == Port::LimitRemoving)
        return;
    if (survey.target.game() == Game::Heretic)
        limits.checkHeretic();
    else if (survey.target.game() == Game::Hexen)
        limits.checkHexen();
}

} // namespace wadwright
