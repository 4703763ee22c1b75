#include "core/project/project.h"

#include "core/archive/container.h"
#include "core/archive/iwad_search.h"
#include "core/archive/project_folder.h"
#include "core/archive/resources.h"
#include "core/base/text.h"
#include "core/game_tables/load_tables.h"
#include "core/project/game_guess.h"
#include "core/project/project_definitions.h"
#include "core/project/stand_ins.h"

#include <QFileInfo>

#include <ranges>
#include <set>

namespace wadwright {
namespace {

using Containers = std::vector<std::shared_ptr<const Container>>;

/// Lists the maps of later containers first. The maps of one container keep their order.
std::vector<MapEntry> mapsOf(const Containers& containers) {
    std::vector<MapEntry> maps;
    std::set<std::string> seen;
    for (const auto& container : containers | std::views::reverse) {
        for (MapEntry& entry : mapsIn(*container))
            if (seen.insert(entry.name).second)
                maps.push_back(std::move(entry));
        for (const Container::UnreadableWad& unreadable : container->unreadableWads())
            seen.insert(unreadable.map);
    }
    return maps;
}

Result<> addContainer(Project& project, const QString& path) {
    return Container::open(path).transform([&](const std::shared_ptr<const Container>& container) {
        project.containers.push_back(container);
        for (const Container::UnreadableWad& unreadable : container->unreadableWads())
            project.warnings.push_back(unreadable.error.message);
        for (const auto& wad : container->wads())
            if (wad->isGame())
                project.iwad = QFileInfo(wad->path()).absoluteFilePath();
    });
}

/// Applies the `filter/` folders of the project's game and IWAD.
void applyFilters(Project& project, const std::optional<StandaloneGame>& standalone) {
    const Wad* iwad = nullptr;
    for (const auto& container : project.containers)
        for (const auto& wad : container->wads())
            iwad = wad->isGame() ? wad.get() : iwad;
    const QStringList filters = filtersFor(project.tables.game, iwad,
                                           standalone ? QString::fromStdString(standalone->info.autoname) : QString());
    for (auto& container : project.containers) {
        const std::size_t reported = container->unreadableWads().size();
        container = container->withFilters(filters);
        for (const Container::UnreadableWad& unreadable : container->unreadableWads().subspan(reported))
            project.warnings.push_back(unreadable.error.message);
    }
}

std::vector<std::string> packWarnings(const Project& project) {
    std::vector<std::string> warnings;
    for (const OpenPack& pack : project.packs)
        std::ranges::copy(pack.saved->warnings, std::back_inserter(warnings));
    for (ModelId id = 0; id < project.models.size(); ++id)
        for (const auto& modelWarnings : {project.models[id].model->warnings, project.models[id].warnings})
            for (const std::string& warning : modelWarnings)
                warnings.push_back(project.models[id].name + ": " + warning);
    return warnings;
}

void bakePacks(Project& project) {
    project.models = {};
    project.models.add(project.packs.front(), project.tables);
    for (const auto& [baked, things] : project.definitions->models) {
        const bool isMonster = project.tables.things.at(things.front()).category == ThingCategory::Monster;
        project.models.add(baked, things, isMonster ? InstanceKind::Skinned : InstanceKind::Static);
    }
    for (const OpenPack& pack : project.packs | std::views::drop(1))
        project.models.add(pack, project.tables);
    std::ranges::copy(packWarnings(project), std::back_inserter(project.warnings));
}

/// If `skipIfUnusable` is set, a pack whose model files are all unusable is skipped with a warning for each file.
Result<> addPack(Project& project, const QString& path, const std::stop_token& stop = {}, bool skipIfUnusable = false) {
    return (skipIfUnusable ? loadUsableModels(path, stop) : loadMeshPack(path, stop)).transform([&](MeshPack pack) {
        if (pack.models.empty())
            std::ranges::copy(pack.warnings, std::back_inserter(project.warnings));
        else
            project.packs.push_back({std::make_shared<const MeshPack>(std::move(pack))});
    });
}

Game gameOf(const Project& project, const OpenRequest& request, const std::optional<StandaloneGame>& standalone) {
    if (request.choice.game)
        return *request.choice.game;
    if (standalone)
        return standalone->info.game;
    if (const auto game = gameOfFiles(project.containers))
        return *game;
    const std::vector<MapEntry> maps = mapsOf(project.containers);
    return maps.empty() ? Game::Doom : readMap(maps.front()).transform(guessGame).value_or(Game::Doom);
}

/// Finds an IWAD and loads it before the other files. If there is neither an IWAD nor a map, it loads the demo level.
Result<> addIwadOrDemo(Project& project, const OpenRequest& request) {
    const auto loadFirst = [&](const std::shared_ptr<const Wad>& wad) {
        project.containers.insert(project.containers.begin(), Container::of(wad));
    };
    const std::vector<MapEntry> maps = mapsOf(project.containers);
    const std::string name = request.map.empty() && !maps.empty() ? maps.front().name : upperCased(request.map);
    const Game game = project.tables.game;
    for (const QString& path : findIwads(request.iwadFolders, name, game)) {
        const auto iwad = Wad::open(path);
        if (iwad) {
            loadFirst(*iwad);
            project.iwad = path;
            return {};
        }
        project.warnings.push_back(iwad.error().message);
    }
    if (maps.empty())
        return Wad::open(demoWad).transform(loadFirst);
    project.warnings.emplace_back(noIwadWarning);
    if (game != Game::Doom)
        project.warnings.back() += formatted(" This map needs the {} IWAD.", titleOf(game));
    return {};
}

} // namespace

void Project::listMaps() {
    wads.clear();
    for (const auto& container : containers)
        std::ranges::copy(container->allWads(), std::back_inserter(wads));
    maps = mapsOf(containers);
}

Result<MapEntry> Project::findMap(std::string_view name) const {
    if (maps.empty())
        return fail("{}: there is no map in it", files.join(", ").toStdString());
    const auto found = name.empty() ? maps.begin() : std::ranges::find(maps, upperCased(name), &MapEntry::name);
    if (found != maps.end())
        return *found;
    for (const auto& container : containers)
        for (const Container::UnreadableWad& unreadable : container->unreadableWads())
            if (unreadable.map == upperCased(name))
                return std::unexpected(unreadable.error);
    constexpr std::size_t maxListed = 4;
    std::string names = maps.front().name;
    for (const MapEntry& entry : maps | std::views::take(maxListed) | std::views::drop(1))
        names += ", " + entry.name;
    return fail("{}: there is no map {}; it has {}{}", maps.front().wad->label(), name, names,
                maps.size() > maxListed ? " and more" : "");
}

Result<std::shared_ptr<const Project>> openProject(const OpenRequest& request) {
    auto project = std::make_shared<Project>();
    project->choice = request.choice;
    const auto builtIn = addPack(*project, demoPack);
    if (!builtIn)
        return std::unexpected(builtIn.error());

    // A bad model file must not keep the map from opening.
    const bool hasOtherContent = request.files.size() > 1 || !request.map.empty();
    for (const QString& path : request.files) {
        project->files << QFileInfo(path).absoluteFilePath();
        const auto added =
            isMeshPack(path) ? addPack(*project, path, request.stop, hasOtherContent) : addContainer(*project, path);
        if (!added)
            return std::unexpected(added.error());
    }
    for (const auto& container : project->containers) {
        const auto usable = checkFolderIsUsable(*container);
        if (!usable && !hasOtherContent)
            return std::unexpected(usable.error());
        if (!usable)
            project->warnings.push_back(usable.error().message);
    }
    const std::optional<StandaloneGame> standalone = findStandaloneGame(*project);
    auto tables = loadTables(gameOf(*project, request, standalone));
    if (!tables)
        return std::unexpected(tables.error());
    project->tables = *std::move(tables);
    project->packs.front().saved = standInsFor(project->tables, *project->packs.front().saved);
    if (project->iwad.isEmpty() && standalone && !standalone->info.needsAnotherIwad &&
        !mapsOf(project->containers).empty())
        project->iwad = standalone->path;
    if (project->iwad.isEmpty())
        if (const auto added = addIwadOrDemo(*project, request); !added)
            return std::unexpected(added.error());

    applyFilters(*project, standalone);
    Resources resources;
    for (const auto& container : project->containers)
        resources.add(container);
    project->listMaps();
    project->textures = std::make_shared<TextureSet>(std::move(resources), project->tables.animations);
    std::ranges::copy(project->textures->warnings(), std::back_inserter(project->warnings));
    if (const auto loaded = loadDefinitions(*project, standalone, request.stop); !loaded)
        return std::unexpected(loaded.error());
    bakePacks(*project);
    return project;
}

std::shared_ptr<const Project> withPacks(const Project& project, const std::vector<OpenPack>& packs) {
    auto changed = std::make_shared<Project>(project);
    for (const std::string& warning : packWarnings(project))
        std::erase(changed->warnings, warning);
    changed->packs = packs;
    bakePacks(*changed);
    return changed;
}

} // namespace wadwright
