#include "core/project/project_conversion.h"

#include "core/archive/map_splicing.h"
#include "core/project/checks/project_rules.h"
#include "core/project/project_definitions.h"

namespace wadwright {
namespace {

class ProjectConverter {
public:
    ProjectConverter(const std::shared_ptr<const Project>& project, const Map& map,
                     const std::optional<MapEntry>& stored)
        : m_map(map), m_stored(stored), m_sourceEngine(targetFor(project, map, stored)),
          m_isPortChosen(project->choice.port.has_value()),
          m_conversionContext{.customThings = rulesFor(project, map, stored).customThings,
                              .setsMonsterActivation = project->definitions->setsMonsterActivation} {
        if (!project->iwad.isEmpty())
            m_conversionContext.isTexture = [textures = project->textures](const std::string& name) {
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
        const bool canReadFormat = m_sourceEngine.with(dialect).readsFormat();
        const bool readsUdmf = m_sourceEngine.with(Dialect{MapFormat::Udmf, "zdoom"}).readsFormat();
        const std::string_view port = titleOf(m_sourceEngine.port());
        if (m_isPortChosen && !canReadFormat && !(isUdmf && readsUdmf))
            return fail("the port is {}, which does not read {}'s maps in {}", port, titleOf(m_sourceEngine.game()),
                        describe({dialect.format}));
        if (!m_isPortChosen && dialect == m_sourceEngine.dialect())
            return ProjectConversion{m_map, m_sourceEngine.port()};

        // A guessed port is only the minimum that the map needs. A user who asks for the zdoom namespace wants GZDoom.
        const bool keepsPort = canReadFormat && (m_isPortChosen || dialect.udmfNamespace != "zdoom");
        const TargetEngine target = m_sourceEngine.with(dialect).with(
            keepsPort ? m_sourceEngine.port() : portOfDialect(dialect, m_sourceEngine.game()));
        auto converted = convertFor(target);
        if (!converted)
            return converted;
        if (isUdmf && readsUdmf && !canReadFormat)
            converted->warnings.push_back(
                formatted("{} cannot load {}; it loads the namespaces dsda and zdoom", port, describe(dialect)));
        if (!m_isPortChosen && target.port() == Port::ZDoom &&
            portOfDialect(dialect, m_sourceEngine.game()) == Port::Dsda)
            warnOfDsda(*converted, target.with(Port::Dsda));
        return converted;
    }

private:
    /// Returns two candidates: the namespace that keeps the map's set of specials, and one that has more features.
    [[nodiscard]] std::pair<std::string, std::string> namespaces() const {
        const Game game = m_sourceEngine.game();
        const bool isUdmf = m_map.format == MapFormat::Udmf;
        if (isUdmf && (!m_isPortChosen || m_sourceEngine.readsFormat()))
            return {m_sourceEngine.dialect().udmfNamespace, m_sourceEngine.dialect().udmfNamespace};
        if (m_isPortChosen && m_sourceEngine.port() == Port::Dsda)
            return {"dsda", "dsda"};
        if ((m_map.format == MapFormat::Hexen) != (game == Game::Hexen))
            return {"zdoom", "zdoom"};
        return {std::string(gameKeywords[static_cast<std::size_t>(game)]), "zdoom"};
    }

    [[nodiscard]] Result<ProjectConversion> convertFor(const TargetEngine& target) const {
        auto conversion = convertMap(m_map, target, m_conversionContext);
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
        if (const auto dsdaConversion = convertFor(dsda))
            for (const std::string& loss : dsdaConversion->losses)
                if (!std::ranges::contains(converted.losses, loss))
                    converted.warnings.push_back("the map still targets GZDoom; in DSDA-Doom, " + loss);
    }

    const Map& m_map;
    const std::optional<MapEntry>& m_stored;
    TargetEngine m_sourceEngine;
    bool m_isPortChosen;
    ConversionContext m_conversionContext;
};

} // namespace

Result<ProjectConversion> convertInProject(const std::shared_ptr<const Project>& project, const Map& map,
                                           const std::optional<MapEntry>& stored, const Dialect& targetDialect) {
    const ProjectConverter converter(project, map, stored);
    return targetDialect.format == MapFormat::Udmf && targetDialect.udmfNamespace.empty() ? converter.toBestNamespace()
                                                                                          : converter.to(targetDialect);
}

} // namespace wadwright
