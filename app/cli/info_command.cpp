#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/archive/container.h"
#include "core/map/dialect.h"

#include <QJsonArray>

namespace wadwright {
namespace {

struct Listing {
    QJsonArray maps;
    QJsonArray models;
    std::string text;
    std::vector<Error> errors; ///< Holds one error for each map that cannot be read.
};

Result<Listing> listMaps(const std::shared_ptr<const Container>& file) {
    constexpr std::string_view row = "{:<9} {:<6} {:>9} {:>9} {:>9} {:>8} {:>7}\n";
    Listing listing{.text = formatted(row, "map", "format", "vertices", "linedefs", "sidedefs", "sectors", "things")};
    for (const Container::UnreadableWad& fault : file->unreadableWads())
        listing.errors.push_back(fault.error);
    for (const MapEntry& entry : mapsIn(*file)) {
        const auto map = readMap(entry);
        if (!map) {
            listing.errors.push_back(map.error());
            continue;
        }
        const std::string_view format = formatKeywords[static_cast<std::size_t>(map->format)];
        const std::uint32_t vertices = map->vertices.size() + map->nodeVertexCount;
        listing.maps << QJsonObject{{"name", QString::fromStdString(map->name)},
                                    {"format", QString::fromUtf8(format)},
                                    {"vertices", qint64{vertices}},
                                    {"linedefs", qint64{map->linedefs.size()}},
                                    {"sidedefs", qint64{map->sidedefs.size()}},
                                    {"sectors", qint64{map->sectors.size()}},
                                    {"things", qint64{map->things.size()}}};
        listing.text += formatted(row, map->name, format, vertices, map->linedefs.size(), map->sidedefs.size(),
                                  map->sectors.size(), map->things.size());
    }
    if (listing.maps.isEmpty() && !listing.errors.empty())
        return std::unexpected(listing.errors.front());
    if (listing.maps.isEmpty())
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
        QStringList clips;
        for (const Clip& clip : model.clips)
            clips << QString::fromStdString(clip.name);
        listing.models << QJsonObject{{"name", QString::fromStdString(entry.name)},
                                      {"skinned", model.skinned()},
                                      {"joints", qint64{model.skeleton.jointCount()}},
                                      {"clips", QJsonArray::fromStringList(clips)},
                                      {"triangles", static_cast<qint64>(model.triangleCount())}};
        listing.text += formatted(row, entry.name, model.skinned() ? "skinned" : "static", model.skeleton.jointCount(),
                                  model.triangleCount(), clips.join(", ").toStdString());
        for (const std::string& note : model.notes)
            printMessage("warning: " + entry.name + ": " + note);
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
        QJsonArray errors;
        for (const Error& error : listed.errors) {
            printMessage(error.message);
            errors << QString::fromStdString(error.message);
        }
        if (commandLine.has(CommandLine::json))
            printJson({{"maps", listed.maps}, {"models", listed.models}, {"errors", errors}});
        else
            printText(listed.text);
        return errors.isEmpty() ? CommandStatus::NoFaults : CommandStatus::Faults;
    });
}

} // namespace wadwright
