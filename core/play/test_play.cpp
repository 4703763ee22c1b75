#include "core/play/test_play.h"

#include "core/archive/map_splicing.h"
#include "core/archive/paths.h"
#include "core/map/dialect.h"
#include "core/map/things.h"
#include "core/play/engine_choice.h"
#include "core/project/checks/project_rules.h"

#include <cmath>

namespace wadwright {
namespace {

void moveStart(Map& map, const PlayerStart& start) {
    if (!playerStartOf(map))
        map.things.add(thingOfType(playerOneStart, {}));
    Thing& thing = map.things[*playerStartOf(map)];
    thing.position = {std::round(start.position.x), std::round(start.position.y)};
    // Vanilla Doom rounds a thing's angle down to a multiple of 45 degrees.
    thing.angle = static_cast<int>((std::lround(start.yaw / 45) % 8 + 8) % 8) * 45;
}

Result<> checkPlayable(const Project& project, const Map& map) {
    if (project.iwad.isEmpty() || isBuiltInPath(project.iwad))
        return fail(
            "an engine needs an IWAD of {}, and none is open or was found; open one together with the map's file",
            titleOf(project.tables.game));
    if (map.sectors.size() == 0)
        return fail("it has no sectors");
    if (!playerStartOf(map))
        return fail("it has no start for player 1; place one, or test from the camera");
    return {};
}

/// The project's files, read again from disk.
struct FilesOnDisk {
    std::vector<std::shared_ptr<const Container>> containers;
    Resources resources;
    std::shared_ptr<const Wad> iwad;
    std::optional<MapEntry> entry; ///< The map, if its file still contains it.

    static Result<FilesOnDisk> read(const Project& project, const std::optional<MapEntry>& stored) {
        FilesOnDisk disk;
        const auto hasPath = [](const Wad& wad, const QString& path) {
            return QFileInfo(wad.path()).absoluteFilePath() == QFileInfo(path).absoluteFilePath();
        };
        for (const auto& opened : project.containers) {
            if (isBuiltInPath(opened->path()))
                continue;
            const auto container = Container::open(opened->path());
            if (!container)
                return std::unexpected(container.error());
            disk.containers.push_back(*container);
            const auto filtered = (*container)->withFilters(opened->filters());
            disk.resources.add(filtered);
            for (const auto& wad : filtered->allWads()) {
                // A standalone game may be an archive or a folder. One of its WADs then stands for it.
                if (hasPath(*wad, project.iwad) || QFileInfo(opened->path()).absoluteFilePath() == project.iwad)
                    disk.iwad = wad;
                if (stored && hasPath(*wad, stored->wad->path()))
                    disk.entry = mapIn(wad, stored->name);
            }
        }
        if (!disk.iwad)
            return fail("{}: the IWAD can no longer be read", labelOf(project.iwad));
        return disk;
    }

    /// Returns whether an engine that is given these files would load `entry` as the map `name`.
    [[nodiscard]] bool loadsMapAs(const std::string& name) const {
        if (!entry || entry->name != name || !entry->wad->mapName().empty())
            return false;
        // Engines load the IWAD first, so a map with the same name in any other file overrides it.
        const auto hasOverridingMap = [&](const auto& container) {
            return std::ranges::any_of(container->allWads(),
                                       [&](const auto& wad) { return wad != iwad && mapIn(wad, name); });
        };
        if (entry->wad == iwad && std::ranges::any_of(containers, hasOverridingMap))
            return false;
        // Most engines find a map's lumps by their position after the marker, so they must be in the standard order.
        const std::vector<Lump> standard = standardLumps(*entry);
        return std::ranges::equal(standard | std::views::drop(1), entry->lumps | std::views::take(standard.size() - 1),
                                  {}, &Lump::name, &Lump::name);
    }

    /// Returns the port that the COMPLVL lump specifies.
    [[nodiscard]] std::optional<Port> declaredPort() const {
        const auto lump = resources.find(LumpNamespace::Global, "COMPLVL");
        const QByteArray word = lump ? lump->read().value_or(QByteArray()).trimmed().toLower() : QByteArray();
        return parseEnum<Port>(word.toStdString(), portKeywords);
    }
};

/// Returns a WAD that contains only the map, or null if the engine can load the map from the user's file.
Result<std::shared_ptr<const Wad>> mapWadFor(EngineChoice& choice, const std::string& name, const MapLocation& location,
                                             const FilesOnDisk& disk, const PlayRequest& request) {
    const auto base =
        spliceMap(nullptr, (disk.entry ? MapLocation(*disk.entry) : location).lumpsNamed(name, choice.map));
    const auto write = base.and_then([&](const MapEntry& entry) {
        return writeMap(choice.map, entry, location.earlierStates(),
                        {.builder = request.builder, .buildsMissingNodes = true, .stop = request.stop});
    });
    if (request.stop.stop_requested())
        return fail("the test was cancelled");
    if (!write)
        return std::unexpected(write.error());
    if (!write->hasNodes && choice.engine.type->family != EngineFamily::ZDoom)
        return std::unexpected(Error{write->warnings.back()});
    std::ranges::copy(write->warnings, std::back_inserter(choice.warnings));
    const bool canUseOriginalFile = request.isUnedited && write->entry.wad == base->wad && disk.loadsMapAs(name);
    return canUseOriginalFile ? nullptr : write->entry.wad;
}

Result<TestPlay> prepareFor(EngineChoice choice, const Project& project, const MapLocation& location,
                            const PlayRequest& request) {
    const auto disk = FilesOnDisk::read(project, location.stored());
    if (!disk)
        return std::unexpected(disk.error());
    const Engine& engine = choice.engine;
    const Game game = choice.target.game();
    const std::string name = location.stored() ? location.stored()->name : upperCased(choice.map.name);
    const auto warp = warpTo(name, game, engine.type->family, *disk->iwad, disk->resources);
    if (!warp)
        return std::unexpected(warp.error());
    const auto wad = mapWadFor(choice, warp->map, location, *disk, request);
    if (!wad)
        return std::unexpected(wad.error());
    auto files = EngineFiles::of(disk->containers, project.iwad, engine, game);
    if (!files)
        return std::unexpected(files.error());
    const auto wadPath = *wad ? files->write("test.wad", (*wad)->contents()) : QString();
    if (!wadPath)
        return std::unexpected(wadPath.error());
    std::ranges::copy(files->warnings, std::back_inserter(choice.warnings));

    // Players get the complevel that COMPLVL specifies, so it takes priority over a detected port.
    const Port port = project.choice.port ? choice.target.port() : disk->declaredPort().value_or(choice.target.port());
    const EngineCommand command{
        engine, game,           *files, *wadPath, complevelFor(engine, choice.target.with(port), *disk->iwad),
        *warp,  request.options};
    return TestPlay{engine, command.commandLine(), *wadPath, warp->map, choice.warnings, files->folder};
}

} // namespace

Result<TestPlay> prepareTestPlay(const std::shared_ptr<const Project>& project, Map map, const MapLocation& location,
                                 const PlayRequest& request) {
    if (request.start)
        moveStart(map, *request.start);
    // A map in a hub may have only starts for arriving from other maps. A new game uses the start whose first argument
    // is 0.
    if (const auto start = playerStartOf(map); start && hasHexenSpecials(map))
        map.things[*start].args[0] = 0;
    const std::string name = map.name;
    auto play =
        checkPlayable(*project, map)
            .and_then([&] {
                const TargetEngine target =
                    request.target ? request.target->with(dialectOf(map)) : targetFor(project, map, location.stored());
                return chooseEngine(project, std::move(map), target, request.engine, request.installed);
            })
            .and_then([&](EngineChoice choice) { return prepareFor(std::move(choice), *project, location, request); });
    if (!play)
        return failIn(formatted("{} cannot be tested", name), play.error());
    return play;
}

} // namespace wadwright
