// Checks that the target port reads the map's format, and that the map fits the engine's static limits.

#include "core/check/check_context.h"
#include "core/check/skills.h"
#include "core/game/features.h"
#include "core/map/dialect.h"
#include "core/map/tags.h"
#include "core/sim/specials/line_specials.h"

namespace wadwright {
namespace {

constexpr std::size_t maxSigned = 32767;
constexpr std::size_t maxUnsigned = 65535;
/// The floors that rise and change their texture run as lifts, so they count toward the limit on active lifts.
constexpr std::array floorsRunAsLifts{14, 15, 20, 22, 47, 66, 67, 68, 95};

class LimitsCheck {
public:
    explicit LimitsCheck(CheckContext& context) : m_context(context), m_map(context.map), m_target(context.target) {}

    void checkFormat() {
        if (!m_target.readsFormat())
            add(ElementRef("LINEDEFS"), formatted("The map is in {}, which {}", describe(m_target.dialect()),
                                                  m_target.whyNot(portsReading(m_target.dialect(), m_target.game()))));
        const Box2 bounds =
            boundsOf(m_context.index, {.linedefs = m_map.linedefs.ids() | std::ranges::to<std::vector>()});
        if (const double span = bounds.empty() ? 0 : std::max(bounds.size().x, bounds.size().y);
            span > maxSigned && !m_target.has(feature::hasFloatCoordinates))
            m_context
                .warn(Check::EngineLimit, ElementRef("VERTEXES"),
                      formatted("The map is {} units across. Distances over {} overflow in {} engines", span, maxSigned,
                                titleOf(m_target.port())))
                .part = 1;
    }

    void checkCounts() {
        if (m_map.format == MapFormat::Udmf)
            return;
        const std::size_t max = m_target.has(feature::removesLimits) ? maxUnsigned : maxSigned;
        count(ElementRef("VERTEXES"), m_map.vertices.size() + m_map.nodeVertexCount, max, "vertices");
        count(ElementRef("LINEDEFS"), m_map.linedefs.size(), max, "linedefs");
        count(ElementRef("SIDEDEFS"), m_map.sidedefs.size(), max, "sidedefs");
        count(ElementRef("SECTORS"), m_map.sectors.size(), max, "sectors");
    }

    void checkVanilla() {
        constexpr int spawnShooter = 89;
        constexpr int spawnSpot = 87;
        if (m_target.game() == Game::Doom) {
            count(ElementRef("THINGS"), spawnedOfType(spawnSpot), 32, "monster spawn spots");
            if (const unsigned skillsWithoutSpot = skillsWith(spawnShooter) & ~skillsWith(spawnSpot);
                skillsWithoutSpot != 0 && !m_context.rules.changesActors)
                add(ElementRef("THINGS"),
                    formatted("The monster spawner has no spawn spot to shoot at{}, which crashes "
                              "Vanilla engines",
                              skillsText(skillsWithoutSpot)));
        }
        const TagIndex<Sector> tagged(m_map);
        // In the original games, a line without a tag acts on every sector without one.
        const auto untagged = static_cast<std::size_t>(
            std::ranges::count(m_map.sectors.ids(), 0, [&](SectorId id) { return m_map.sectors[id].tag; }));
        std::size_t scrollers = 0;
        for (const LinedefId line : m_map.linedefs.ids()) {
            using enum LineSpecial::Action;
            const auto special = lineSpecial(m_context.tables, m_map, m_map.linedefs[line]);
            if (!special || !special->ports.has(Port::Doom))
                continue;
            scrollers += special->action == ScrollWall || special->action == ScrollWallUp ? 1 : 0;
            if (special->action == Lift || special->action == PerpetualLift ||
                (!hasHexenSpecials(m_map) && std::ranges::contains(floorsRunAsLifts, special->number)))
                count(line, special->tag == 0 ? untagged : tagged.find(special->tag).size(), 30,
                      formatted("lifts that linedef {} starts at once{}", line.index,
                                special->tag == 0 ? " because it has no tag" : ""));
        }
        count(ElementRef("LINEDEFS"), scrollers, 64, "scrolling lines");
    }

    void checkHeretic() {
        constexpr int bossSpot = 56;
        constexpr int firemace = 2002;
        // Ambient sounds and D'Sparil's teleport spots count regardless of their skill flags.
        const auto ambientSounds = std::ranges::count_if(m_map.things.ids(), [&](ThingId id) {
            return m_map.things[id].type >= 1200 && m_map.things[id].type < 1300;
        });
        count(ElementRef("THINGS"), static_cast<std::size_t>(ambientSounds), 8, "ambient sounds");
        count(ElementRef("THINGS"), m_context.countThings(bossSpot), 8, "teleport spots for D'Sparil");
        count(ElementRef("THINGS"), spawnedOfType(firemace), 8, "Firemace spots");
    }

    void checkHexen() {
        constexpr int lineSetIdentification = 121;
        const auto identified = std::ranges::count_if(m_map.linedefs.ids(), [&](LinedefId id) {
            return m_map.linedefs[id].special == lineSetIdentification && m_map.linedefs[id].args[0] != 0;
        });
        count(ElementRef("LINEDEFS"), static_cast<std::size_t>(identified), 64, "lines with Line_SetIdentification");
        count(ElementRef("THINGS"), spawned([](const Thing& thing) { return thing.tag != 0; }), 200,
              "things with an id");
    }

private:
    /// Returns the largest number of matching things that spawn together, over all skills and game modes.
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

    void add(ElementRef element, std::string message) {
        m_context.add(Check::EngineLimit, Severity::Error, element, std::move(message)).part = 2 + m_parts[element]++;
    }

    void count(ElementRef element, std::size_t has, std::size_t max, std::string_view what) {
        if (has > max)
            add(element, formatted("The map has {} {}, but {} engines allow at most {}", has, what,
                                   titleOf(m_target.port()), max));
    }

    CheckContext& m_context;
    const Map& m_map;
    const TargetEngine& m_target;
    std::map<ElementRef, std::uint32_t> m_parts;
};

} // namespace

void checkLimits(CheckContext& context) {
    LimitsCheck limits(context);
    limits.checkFormat();
    limits.checkCounts();
    if (!context.target.has(feature::removesLimits))
        limits.checkVanilla();
    if (context.target.has(feature::removesRavenLimits) || context.target.port() == Port::LimitRemoving)
        return;
    if (context.target.game() == Game::Heretic)
        limits.checkHeretic();
    else if (context.target.game() == Game::Hexen)
        limits.checkHexen();
}

} // namespace wadwright
