#include "core/scene/project_conversion.h"

#include "core/archive/map_splicing.h"
#include "core/archive/resources.h"
#include "core/scene/project_rules.h"
#include "core/texture/list_reading.h"
#include "core/texture/map_descriptions.h"

namespace wadwright {
namespace {

bool mapInfoSetsMonsterActivation(const Project& project) {
    Resources resources;
    for (const auto& container : project.containers)
        resources.add(container);
    bool isSet = false;
    const auto look = [&](const MapInfoText& /*text*/, const Resource& from) {
        isSet |= from.read().value_or(QByteArray()).toLower().contains("monsteractivation");
    };
    // Opening the project has given these already.
    std::vector<std::string> warnings;
    for (std::size_t layer = 0; layer < resources.layerCount(); ++layer)
        for (const char* name : {"MAPINFO", "ZMAPINFO"})
            readWithIncludes(resources, resources.named(name, layer), parseMapInfo, look, warnings);
    return isSet;
}

class ProjectConverter {
public:
    ProjectConverter(const std::shared_ptr<const Project>& project, const Map& map,
                     const std::optional<MapEntry>& stored)
        : m_map(map), m_stored(stored), m_own(targetFor(project, map, stored)),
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
        const bool isRead = m_own.with(dialect).readsFormat();
        const bool readsUdmf = m_own.with(Dialect{MapFormat::Udmf, "zdoom"}).readsFormat();
        const std::string_view port = titleOf(m_own.port());
        if (m_isPortChosen && !isRead && !(isUdmf && readsUdmf))
            return fail("the port is {}, which does not read {}'s maps in {}", port, titleOf(m_own.game()),
                        describe({dialect.format}));
        if (!m_isPortChosen && dialect == m_own.dialect())
            return ProjectConversion{m_map, m_own.port()};

        // A guess is only the least that the map needs, and whoever asks for GZDoom's namespace means GZDoom.
        const bool keepsPort = isRead && (m_isPortChosen || dialect.space != "zdoom");
        const TargetEngine target =
            m_own.with(dialect).with(keepsPort ? m_own.port() : portOfDialect(dialect, m_own.game()));
        auto made = convertFor(target);
        if (!made)
            return made;
        if (isUdmf && readsUdmf && !isRead)
            made->warnings.push_back(
                formatted("{} cannot load {}; it loads the namespaces dsda and zdoom", port, describe(dialect)));
        if (!m_isPortChosen && target.port() == Port::ZDoom && portOfDialect(dialect, m_own.game()) == Port::Dsda)
            warnOfDsda(*made, target.with(Port::Dsda));
        return made;
    }

private:
    /// The one with the map's own specials, and one that has more.
    [[nodiscard]] std::pair<std::string, std::string> namespaces() const {
        const Game game = m_own.game();
        const bool isUdmf = m_map.format == MapFormat::Udmf;
        if (isUdmf && (!m_isPortChosen || m_own.readsFormat()))
            return {m_own.dialect().space, m_own.dialect().space};
        if (m_isPortChosen && m_own.port() == Port::Dsda)
            return {"dsda", "dsda"};
        if ((m_map.format == MapFormat::Hexen) != (game == Game::Hexen))
            return {"zdoom", "zdoom"};
        return {std::string(gameWords[static_cast<std::size_t>(game)]), "zdoom"};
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

    /// The map stays one for GZDoom, though the namespace promises more.
    void warnOfDsda(ProjectConversion& made, const TargetEngine& dsda) const {
        if (const auto strict = convertFor(dsda))
            for (const std::string& loss : strict->losses)
                if (!std::ranges::contains(made.losses, loss))
                    made.warnings.push_back("it is still made for GZDoom; for the port DSDA-Doom, " + loss);
    }

    const Map& m_map;
    const std::optional<MapEntry>& m_stored;
    TargetEngine m_own;
    bool m_isPortChosen;
    MapSurroundings m_surroundings;
};

} // namespace

Result<ProjectConversion> convertInProject(const std::shared_ptr<const Project>& project, const Map& map,
                                           const std::optional<MapEntry>& stored, const Dialect& wanted) {
    const ProjectConverter converter(project, map, stored);
    return wanted.format == MapFormat::Udmf && wanted.space.empty() ? converter.toBestNamespace()
                                                                    : converter.to(wanted);
}

} // namespace wadwright
