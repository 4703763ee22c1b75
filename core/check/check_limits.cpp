#include "core/check/port_guess.h"
#include "core/check/survey.h"
#include "core/map/tags.h"
#include "core/sim/line_specials.h"

namespace wadwright {
namespace {

constexpr std::size_t mostSigned = 32767;
constexpr std::size_t mostUnsigned = 65535;
constexpr int spawnCubeTarget = 87;

class LimitsCheck {
public:
    explicit LimitsCheck(Survey& survey) : m_survey(survey), m_map(survey.map), m_port(survey.rules.port) {}

    void checkFormat() {
        if (const Port needed = portOfFormat(m_map, m_survey.tables.game); needed > m_port)
            add(Culprit("LINEDEFS"), formatted("The map's format {}", m_survey.needs(needed)));
        const Box2 bounds =
            boundsOf(m_survey.index, {.linedefs = m_map.linedefs.ids() | std::ranges::to<std::vector>()});
        if (const double span = bounds.empty() ? 0 : std::max(bounds.size().x, bounds.size().y);
            span > mostSigned && m_port < Port::ZDoom)
            m_survey
                .warn(Check::EngineLimit, Culprit("VERTEXES"),
                      formatted("The map is {} units across. Distances over {} overflow in {} engines", span,
                                mostSigned, titleOf(m_port)))
                .part = 1;
    }

    void checkCounts() {
        if (m_map.format == MapFormat::Udmf)
            return;
        // Limit-removing engines read the format's 16 bits without a sign.
        const std::size_t most = m_port == Port::Doom ? mostSigned : mostUnsigned;
        count(Culprit("VERTEXES"), m_map.vertices.size() + m_map.nodeVertexCount, most, "vertices");
        count(Culprit("LINEDEFS"), m_map.linedefs.size(), most, "linedefs");
        count(Culprit("SIDEDEFS"), m_map.sidedefs.size(), most, "sidedefs");
        count(Culprit("SECTORS"), m_map.sectors.size(), most, "sectors");
    }

    /// Those of the games' own programs, which keep these in tables of a fixed size.
    void checkVanilla() {
        const BuiltSizes& built = m_survey.rules.built;
        if (built.isExtended)
            add(Culprit("NODES"),
                formatted("As last saved, the map has extended nodes. That {}", m_survey.needs(Port::LimitRemoving)));
        count(Culprit("SEGS"), built.segs, mostSigned, "segs as last saved");
        count(Culprit("BLOCKMAP"), built.blockmapBytes, 2 * (mostSigned + 1), "bytes of block map as last saved");
        if (m_survey.tables.game == Game::Doom)
            count(Culprit("THINGS"), m_survey.countThings(spawnCubeTarget), 32, "spawn cube targets");

        const TagIndex<Sector> tagged(m_map);
        std::size_t scrollers = 0;
        for (const LinedefId line : m_map.linedefs.ids()) {
            using enum LineSpecial::Action;
            const auto special = lineSpecial(m_survey.tables, m_map, m_map.linedefs[line]);
            if (!special || !special->ports.has(Port::Doom))
                continue;
            scrollers += special->action == ScrollWall || special->action == ScrollWallUp ? 1 : 0;
            if (special->action == Lift || special->action == PerpetualLift)
                count(line, tagged.find(special->tag).size(), 30,
                      formatted("lifts that linedef {} starts at once", line.index));
        }
        count(Culprit("LINEDEFS"), scrollers, 64, "scrolling lines");
    }

private:
    void add(Culprit culprit, std::string message) {
        // A target that was only guessed may not be the mapper's.
        const Severity severity = m_survey.rules.isPortChosen ? Severity::Error : Severity::Warning;
        m_survey.add(Check::EngineLimit, severity, culprit, std::move(message)).part = 2 + m_parts[culprit]++;
    }

    void count(Culprit culprit, std::size_t has, std::size_t most, std::string_view what) {
        if (has > most)
            add(culprit, formatted("The map has {} {}, and {} engines take {}", has, what, titleOf(m_port), most));
    }

    Survey& m_survey;
    const Map& m_map;
    Port m_port;
    std::map<Culprit, std::uint32_t> m_parts;
};

} // namespace

void checkLimits(Survey& survey) {
    LimitsCheck limits(survey);
    limits.checkFormat();
    limits.checkCounts();
    if (survey.rules.port == Port::Doom)
        limits.checkVanilla();
}

} // namespace wadwright
