#include "core/project/project_definitions.h"

#include "core/definitions/actors/actor_things.h"
#include "core/definitions/actors/dehacked_things.h"
#include "core/definitions/definition_files.h"
#include "core/definitions/mapinfo.h"
#include "core/game/features.h"
#include "core/game_tables/load_actors.h"
#include "core/project/actor_models.h"
#include "core/texture/texture_catalog.h"

#include <QFileInfo>

#include <ranges>

namespace wadwright {
namespace {

bool isFromIwad(const Resource& resource) {
    return resource.wad && resource.wad->isIwad();
}

/// Final Doom has its own strings for the level titles. Engines recognise it by the IWAD's file name.
std::string_view titlePrefixFor(const QString& iwad) {
    const QString name = QFileInfo(iwad).fileName().toLower();
    return name == "plutonia.wad" ? "PHUSTR_" : name == "tnt.wad" ? "THUSTR_" : "HUSTR_";
}

class DefinitionLoader {
public:
    DefinitionLoader(Project& project, const std::optional<StandaloneGame>& game)
        : m_project(project), m_game(game), m_resources(project.textures->catalog().resources()),
          m_files(m_resources, m_warnings) {}

    Result<> load(const std::stop_token& stop) {
        readMapInfos();
        readActors();
        readStrings();
        return applyPatches()
            .and_then([&] {
                guessPorts();
                return applyActors(stop);
            })
            .transform([&] {
                m_project.warnings.append_range(m_warnings);
                m_definitions.textHash = m_files.hash();
                m_project.definitions = std::make_shared<const Definitions>(std::move(m_definitions));
            });
    }

private:
    /// Returns whether a file other than an IWAD has the lump.
    [[nodiscard]] bool has(std::string_view name) const {
        return !std::ranges::all_of(m_files.named(name), isFromIwad);
    }

    [[nodiscard]] QByteArray lastText(std::string_view name) const {
        const auto found = m_resources.find(LumpNamespace::Global, name);
        return found && !isFromIwad(*found) ? found->read().value_or(QByteArray()).toLower() : QByteArray();
    }

    void readMapInfos() {
        for (std::size_t layer = 0; layer < m_resources.layerCount(); ++layer) {
            std::vector<Resource> lumps = m_resources.findAllInLayer("ZMAPINFO", layer);
            if (lumps.empty())
                lumps = m_resources.findAllInLayer("MAPINFO", layer);
            for (const Resource& lump : lumps) {
                const bool hadSpecialActions = m_mapInfo.hasSpecialActions;
                m_files.read(lump, [&](const DefinitionText& text) { parseMapInfoActors(text, m_mapInfo); });
                if (isFromIwad(lump))
                    m_mapInfo.hasSpecialActions = hadSpecialActions;
            }
        }
        // A missing include has been reported with the maps' entries.
        std::erase_if(m_warnings,
                      [](const std::string& warning) { return warning.ends_with("which no open file has"); });
        const auto hasBossAction = [](const Resource& lump) {
            return !isFromIwad(lump) && lump.read().value_or(QByteArray()).toLower().contains("bossaction");
        };
        m_definitions.hasBossActions =
            m_mapInfo.hasSpecialActions || std::ranges::any_of(m_files.named("UMAPINFO"), hasBossAction);
        m_definitions.setsMonsterActivation = m_mapInfo.setsMonsterActivation;
    }

    void readActors() {
        m_files.readAll("ZSCRIPT", [&](const DefinitionText& text) { parseZScript(text, m_actors); });
        m_files.readAll("DECORATE", [&](const DefinitionText& text) { parseDecorate(text, m_actors); });
        m_files.readAll("LOCKDEFS",
                        [&](const DefinitionText& text) { parseLockDefs(text, m_project.tables.game, m_locks); });
        m_definitions.changesActors = has("ZSCRIPT") || has("DECORATE") || has("LOCKDEFS");
        m_definitions.hasScripts = has("ZSCRIPT") || has("LOADACS");
    }

    /// Reads LANGUAGE, the DEHACKED lumps, and the .deh and .bex files that Test Map passes to the engine.
    void readStrings() {
        const Game game = m_project.tables.game;
        const auto forEachTable = [&](const Resource& resource, const auto& add) {
            add(m_definitions.allStrings);
            if (!isFromIwad(resource))
                add(m_definitions.strings);
        };
        for (const Resource& resource : m_resources.all(LumpNamespace::Global)) {
            const bool isPatch = resource.name == "DEHACKED" || (resource.entry && isPatchName(resource.entry->path));
            if (isPatch && game == Game::Doom) {
                m_files.read(resource, [&](const DefinitionText& text) {
                    const DehackedPatch& patch =
                        m_allPatches.emplace_back(parseDehacked(text.label, {text.bytes.begin(), text.bytes.end()}));
                    forEachTable(resource, [&](StringTable& strings) {
                        addDehackedStrings(patch, titlePrefixFor(m_project.iwad), strings);
                    });
                    if (!isFromIwad(resource))
                        m_definitions.patches.push_back(patch);
                });
            } else if (resource.name == "LANGUAGE") {
                m_files.read(resource, [&](const DefinitionText& text) {
                    const StringTable parsed = StringTable::parse(text, game);
                    forEachTable(resource, [&](StringTable& strings) { strings.add(parsed); });
                });
            }
        }
    }

    Result<> applyPatches() {
        if (m_allPatches.empty())
            return {};
        for (const DehackedPatch& patch : m_definitions.patches)
            m_definitions.changesActors |= std::ranges::contains(patch.blocks, "thing", &DehackedBlock::kind);
        return loadDehackedTables().transform([&](const DehackedTables& stock) {
            DehackedNumbers numbers = applyDehacked(m_allPatches, stock, m_project.tables.things);
            m_definitions.things = std::move(numbers.given);
            m_definitions.removedThings = std::move(numbers.removed);
        });
    }

    void guessPorts() {
        const auto anyPatch = [&](const auto& predicate) {
            return std::ranges::any_of(m_definitions.patches, predicate);
        };
        const auto hasVersion = [&](int version) {
            return anyPatch(
                [&](const DehackedPatch& patch) { return patch.blocks.front().integer("doom version") == version; });
        };
        const bool addsNumbers = std::ranges::any_of(
            m_mapInfo.numbers | std::views::keys, [&](int number) { return !m_definitions.things.contains(number); });
        const bool hasExtendedThings = std::ranges::any_of(
            m_definitions.things, [&](int type) { return m_project.tables.things.at(type).ports != PortSet::all(); });
        PortSet& ports = m_definitions.ports;
        // A project with COMPLVL often also has lumps for GZDoom, which other engines skip, so COMPLVL takes priority.
        if (const auto level = parseEnum<Port>(lastText("COMPLVL").trimmed().toStdString(), portKeywords))
            ports = PortSet::since(*level);
        else if (has("ZSCRIPT") || has("DECORATE") || has("TEXTURES") || addsNumbers || isZDoomGame())
            ports = {Port::ZDoom};
        else if (hasVersion(2024))
            ports = PortSet::since(Port::Id24);
        else if (hasVersion(2021))
            ports = PortSet::since(Port::Mbf21);
        else if (hasExtendedThings ||
                 anyPatch([](const DehackedPatch& patch) { return whyVanillaRejects(patch).has_value(); }))
            ports = feature::readsExtendedDehacked;
    }

    /// An IWAD may have IWADINFO for GZDoom and still run in other engines. An archive or a folder does not.
    [[nodiscard]] bool isZDoomGame() const {
        return m_game && (!m_game->info.hasGameThings || !m_game->path.endsWith(".wad", Qt::CaseInsensitive));
    }

    Result<> applyActors(const std::stop_token& stop) {
        if (m_actors.classes.empty() && m_mapInfo.numbers.empty() && !m_game && !has("LOCKDEFS") && !has("MODELDEF"))
            return {};
        const auto engineClasses = loadEngineClasses();
        if (!engineClasses)
            return std::unexpected(engineClasses.error());
        const ActorClasses classes(*engineClasses, std::move(m_actors), m_warnings);
        // The guess leaves out the IWAD's lumps and LOCKDEFS, which the format of the maps makes up for.
        const bool isUdmf = !m_project.maps.empty() && m_project.maps.front().format == MapFormat::Udmf;
        const Port guess = isUdmf && m_definitions.ports == PortSet::all() ? Port::ZDoom : m_definitions.ports.first();
        const bool isForZDoom = m_project.choice.port.value_or(guess) == Port::ZDoom;
        ActorThings things(classes, m_definitions.allStrings, isForZDoom, m_project.tables);
        if (m_game && !m_game->info.hasGameThings)
            removeGameThings(*engineClasses);
        m_definitions.things.merge(things.addThings(m_mapInfo.numbers, m_warnings));
        std::erase_if(m_definitions.things, [&](int type) { return !m_project.tables.thing(type); });
        things.addLocks(m_locks);
        m_definitions.models = loadActorModels(m_project, classes, m_files, m_warnings, stop);
        return {};
    }

    void removeGameThings(std::span<const EngineClass> engineClasses) {
        const auto shared = engineClasses | std::views::filter(&EngineClass::isInEveryGame) |
                            std::views::transform(&EngineClass::name) | std::ranges::to<std::set>();
        std::erase_if(m_project.tables.things, [&](const auto& entry) {
            const ThingType& type = entry.second;
            return !type.className.empty() && !shared.contains(type.className) && type.source.empty();
        });
    }

    Project& m_project;
    const std::optional<StandaloneGame>& m_game;
    const Resources& m_resources;
    std::vector<std::string> m_warnings;
    DefinitionFiles m_files;
    Definitions m_definitions;
    std::vector<DehackedPatch> m_allPatches;
    MapInfoActors m_mapInfo;
    ActorDefinitions m_actors;
    LockDefinitions m_locks;
};

} // namespace

std::optional<StandaloneGame> findStandaloneGame(Project& project) {
    const auto isIwadInfo = [](const Container::Entry& entry) {
        return entry.path.section(u'.', 0, 0).compare(u"iwadinfo", Qt::CaseInsensitive) == 0;
    };
    for (const auto& container : project.containers | std::views::reverse) {
        if (container->kind() == Container::Kind::Wad ? !container->wads().front()->find("IWADINFO")
                                                      : std::ranges::none_of(container->entries(), isIwadInfo))
            continue;
        Resources resources;
        resources.add(container);
        std::optional<IwadInfo> info;
        DefinitionFiles(resources, project.warnings).readAll("IWADINFO", [&](const DefinitionText& text) {
            info = parseIwadInfo(text);
        });
        if (info)
            return StandaloneGame{QFileInfo(container->path()).absoluteFilePath(), *info};
    }
    return std::nullopt;
}

Result<> loadDefinitions(Project& project, const std::optional<StandaloneGame>& game, const std::stop_token& stop) {
    return DefinitionLoader(project, game).load(stop);
}

std::string mapTitleOf(const Project& project, const MapEntry& map) {
    const Definitions& definitions = *project.definitions;
    // A map that replaces one of the game's is not listed under the title of the game's map.
    const StringTable& strings = map.wad->isIwad() ? definitions.allStrings : definitions.strings;
    const std::string title = definitions.allStrings.titleFor(project.textures->maps().titleOf(map.name));
    return title.empty() ? levelTitleIn(strings, titlePrefixFor(project.iwad), map.name) : title;
}

} // namespace wadwright
