#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/archive/project_folder.h"
#include "core/map/dialect.h"

#include <ranges>

namespace wadwright {
namespace {

struct Listing {
    Json maps = Json::array();
    Json models = Json::array();
    std::string text;
    std::vector<Error> errors; ///< Holds one error for each map that cannot be read.
};

Result<Listing> listMaps(const std::shared_ptr<const Container>& file) {
    constexpr std::string_view row = "{:<9} {:<6} {:>9} {:>9} {:>9} {:>8} {:>7}\n";
    Listing listing{.text = formatted(row, "map", "format", "vertices", "linedefs", "sidedefs", "sectors", "things")};
    for (const Container::UnreadableWad& unreadable : file->unreadableWads())
        listing.errors.push_back(unreadable.error);
    for (const MapEntry& entry : mapsIn(*file)) {
        const auto map = readMap(entry);
        if (!map) {
            listing.errors.push_back(map.error());
            continue;
        }
        const std::string_view format = formatKeywords[static_cast<std::size_t>(map->format)];
        const std::uint32_t vertices = map->vertices.size() + map->nodeVertexCount;
        listing.maps.append(Json::object({{"name", map->name},
                                          {"format", format},
                                          {"vertices", vertices},
                                          {"linedefs", map->linedefs.size()},
                                          {"sidedefs", map->sidedefs.size()},
                                          {"sectors", map->sectors.size()},
                                          {"things", map->things.size()}}));
        listing.text += formatted(row, map->name, format, vertices, map->linedefs.size(), map->sidedefs.size(),
                                  map->sectors.size(), map->things.size());
    }
    if (listing.maps.size() == 0 && !listing.errors.empty())
        return std::unexpected(listing.errors.front());
    if (const auto usable = checkFolderIsUsable(*file); !usable)
        printMessage("warning: " + usable.error().message);
    if (listing.maps.size() == 0)
        listing.text = formatted("{} has {} and no map.\n", file->label(),
                                 file->kind() == Container::Kind::Wad
                                     ? counted(file->wads().front()->lumps().size(), "lump")
                                     : counted(file->entries().size() + file->allWads().size(), "file"));
    return listing;
}

Listing listPack(const MeshPack& pack) {
    constexpr std::string_view row = "{:<24} {:<8} {:>6} {:>9}  {}\n";
    Listing listing{.text = formatted(row, "model", "kind", "joints", "triangles", "clips")};
    printWarnings(pack.warnings);
    for (const PackModel& entry : pack.models) {
        const Model& model = *entry.model;
        const auto clips = model.clips | std::views::transform(&Clip::name);
        listing.models.append(Json::object({{"name", entry.name},
                                            {"skinned", model.skinned()},
                                            {"joints", model.skeleton.jointCount()},
                                            {"clips", Json::array(clips)},
                                            {"triangles", model.triangleCount()}}));
        listing.text += formatted(
            row, entry.name, model.skinned() ? "skinned" : "static", model.skeleton.jointCount(), model.triangleCount(),
            clips | std::views::join_with(std::string_view(", ")) | std::ranges::to<std::string>());
        for (const std::string& warning : model.warnings)
            printMessage("warning: " + entry.name + ": " + warning);
    }
    return listing;
}

} // namespace

Result<CommandStatus> runInfo(CommandLine& commandLine) {
    if (auto parsed = commandLine.parse({CommandLine::json}); !parsed)
        return std::unexpected(parsed.error());
    const auto application = commandLine.start<QCoreApplication>();
    // Only the last file is listed, but the command still fails if an earlier file cannot be opened.
    for (const QString& path : commandLine.files().first(commandLine.files().size() - 1))
        if (const auto file = isMeshPack(path) ? nullptr : Container::open(path); !file)
            return std::unexpected(file.error());

    const QString last = commandLine.files().constLast();
    const auto listing =
        isMeshPack(last) ? loadMeshPack(last).transform(listPack) : Container::open(last).and_then(listMaps);
    return listing.transform([&](const Listing& listed) {
        Json errors = Json::array();
        for (const Error& error : listed.errors) {
            printMessage(error.message);
            errors.append(error.message);
        }
        if (commandLine.has(CommandLine::json))
            printJson(Json::object({{"maps", listed.maps}, {"models", listed.models}, {"errors", errors}}));
        else
            printText(listed.text);
        return listed.errors.empty() ? CommandStatus::NoFaults : CommandStatus::Faults;
    });
}

} // namespace wadwright
