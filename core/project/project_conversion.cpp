#include "core/project/project_conversion.h"

#include "core/archive/map_splicing.h"
#include "core/archive/resources.h"
#include "core/definitions/lump_reading.h"
#include "core/definitions/mapinfo.h"
#include "core/project/checks/project_rules.h"

namespace wadwright {
namespace {

bool mapInfoSetsMonsterActivation(const Project& project) {
    Resources resources;
    for (const auto& container : project.containers)
        resources.add(container);
    bool isSet = false;
    const auto scan = [&](const MapInfoLump& /*text*/, const Resource& from) {
        isSet |= from.read().value_or(QByteArray()).toLower().contains("monsteractivation");
    };
    // These warnings are discarded, because they were reported when the project was opened.
    std::vector<std::string> warnings;
    for (std::size_t layer = 0; layer < resources.layerCount(); ++layer)
        for (const char* name : {"MAPINFO", "ZMAPINFO"})
            readWithIncludes(resources, resources.named(name, layer), parseMapInfo, scan, warnings);
    return isSet;
}

class ProjectConverter {
public:
    ProjectConverter(const std::shared_ptr<const Project>& project, const Map& map,
                     const std::optional<MapEntry>& stored)
        : m_map(map), m_stored(stored), m_source(targetFor(project, map, stored)),
          m_isPortChosen(project->choice.port.has_value()),
          m_surroundings{.customThings = rulesFor(project, map, stored).customThings,
                         .setsMonsterActivation = mapInfoSetsMonsterActivation(*project)} {
        if (!project->iwad.isEmpty())
            m_surroundings.isTexture = [textures = project->textures](const std::string& name) {
                return textures->contains(TextureKind::Wall, name);
            };
    }

    [[nodiscard]] Result<ProjectConversion> toBestNamespace() const {
        const auto [first, second] = namespaces();
        auto best = to({MapFormat::Udmf, first});
        if (!best || best->losses.empty() || first == second)
            return best;
        auto other = to({MapFormat::Udmf, second});
        return other && other->losses.size() < best->losses.size() ? std::move(other) : std::move(best);
    }

    [[nodiscard]] Result<ProjectConversion> to(const Dialect& dialect) const {
        const bool isUdmf = dialect.format == MapFormat::Udmf;
        const bool canReadFormat = m_source.with(dialect).readsFormat();
        const bool readsUdmf = m_source.with(Dialect{MapFormat::Udmf, "zdoom"}).readsFormat();
        const std::string_view port = titleOf(m_source.port());
        if (m_isPortChosen && !canReadFormat && !(isUdmf && readsUdmf))
            return fail("the port is {}, which does not read {}'s maps in {}", port, titleOf(m_source.game()),
                        describe({dialect.format}));
        if (!m_isPortChosen && dialect == m_source.dialect())
            return ProjectConversion{m_map, m_source.port()};

        // A guessed port is only the minimum that the map needs. A user who asks for the zdoom namespace wants GZDoom.
        const bool keepsPort = canReadFormat && (m_isPortChosen || dialect.udmfNamespace != "zdoom");
        const TargetEngine target =
            m_source.with(dialect).with(keepsPort ? m_source.port() : portOfDialect(dialect, m_source.game()));
        auto converted = convertFor(target);
        if (!converted)
            return converted;
        if (isUdmf && readsUdmf && !canReadFormat)
            converted->warnings.push_back(
                formatted("{} cannot load {}; it loads the namespaces dsda and zdoom", port, describe(dialect)));
        if (!m_isPortChosen && target.port() == Port::ZDoom && portOfDialect(dialect, m_source.game()) == Port::Dsda)
            warnOfDsda(*converted, target.with(Port::Dsda));
        return converted;
    }

private:
    /// Returns two candidates: the namespace that keeps the map's set of specials, and one that has more features.
    [[nodiscard]] std::pair<std::string, std::string> namespaces() const {
        const Game game = m_source.game();
        const bool isUdmf = m_map.format == MapFormat::Udmf;
        if (isUdmf && (!m_isPortChosen || m_source.readsFormat()))
            return {m_source.dialect().udmfNamespace, m_source.dialect().udmfNamespace};
        if (m_isPortChosen && m_source.port() == Port::Dsda)
            return {"dsda", "dsda"};
        if ((m_map.format == MapFormat::Hexen) != (game == Game::Hexen))
            return {"zdoom", "zdoom"};
        return {std::string(gameKeywords[static_cast<std::size_t>(game)]), "zdoom"};
    }

    [[nodiscard]] Result<ProjectConversion> convertFor(const TargetEngine& target) const {
        auto conversion = convertMap(m_map, target, m_surroundings);
        if (!conversion)
            return failIn(formatted("it does not fit {}", describe(target.dialect())), conversion.error());
        if (m_stored)
            std::ranges::move(lumpLossesFor(*m_stored, target), std::back_inserter(conversion->losses));
        return ProjectConversion{std::move(conversion->map), target.port(), std::move(conversion->losses)};
    }

    [[nodiscard]] std::vector<std::string> lumpLossesFor(const MapEntry& stored, const TargetEngine& target) const {
        constexpr std::size_t emptyBehaviorBytes = 16;
        std::vector<std::string> losses = lumpLosses(stored, target.dialect());
        const auto runsScripts = [](const TargetEngine& engine) {
            return engine.port() == Port::ZDoom || engine.game() == Game::Hexen;
        };
        if (target.dialect().format != MapFormat::Doom && !runsScripts(target) &&
            stored.bytesOf("BEHAVIOR").size() > emptyBehaviorBytes)
            losses.push_back(formatted("the scripts in BEHAVIOR do not run in {}", titleOf(target.port())));
        return losses;
    }

    /// The map still targets GZDoom, although its namespace suggests DSDA-Doom. This warns of what DSDA-Doom would
    /// lose.
    void warnOfDsda(ProjectConversion& converted, const TargetEngine& dsda) const {
        if (const auto strict = convertFor(dsda))
            for (const std::string& loss : strict->losses)
                if (!std::ranges::contains(converted.losses, loss))
                    converted.warnings.push_back("the map still targets GZDoom; in DSDA-Doom, " + loss);
    }

    const Map& m_map;
    const std::optional<MapEntry>& m_stored;
    TargetEngine m_source;
    bool m_isPortChosen;
    ConversionContext m_surroundings;
};

} // namespace

Result<ProjectConversion> convertInProject(const std::shared_ptr<const Project>& project, const Map& map,
                                           const std::optional<MapEntry>& stored, const Dialect& wanted) {
    const ProjectConverter converter(project, map, stored);
    return wanted.format == MapFormat::Udmf && wanted.udmfNamespace.empty() ? converter.toBestNamespace()
                                                                            : converter.to(wanted);
}

} // namespace wadwright
