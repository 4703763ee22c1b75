#include "core/archive/container_saving.h"

#include "core/archive/map_splicing.h"
#include "core/archive/save_file.h"
#include "core/archive/save_target.h"
#include "core/archive/zip_writing.h"

#include <QDir>

#include <algorithm>

namespace wadwright {
namespace {

using Wads = std::span<const std::shared_ptr<const Wad>>;
using Warnings = std::vector<std::string>;

Result<> saveArchive(const Container& container, Wads changed, const QString& path, Warnings& warnings) {
    const ReplacedFile file(path);
    if (const auto old = Wad::open(path); old && (*old)->isIwad())
        return fail("{}: it is an IWAD, which is never changed; save to a new file", (*old)->label());
    auto bytes = readWholeFile(container.path());
    for (const auto& wad : changed) {
        if (wad->isIwad())
            return fail("{}: it is an IWAD, which is never changed; save to a new file", wad->label());
        if (bytes)
            bytes = zipWithFile(*bytes, wad->path().sliced(container.path().size() + 1), wad->contents());
    }
    if (!bytes)
        return failIn(container.label(), bytes.error());
    return changed.empty() && isSameFile(container.path(), path) ? Result<>() : file.replace(*bytes, warnings);
}

Result<> saveFolder(Wads changed, Warnings& warnings) {
    for (const auto& wad : changed) {
        const auto saved = makeFolderFor(wad->path()).and_then([&] {
            return SaveTarget(wad->path()).replace(wad->contents(), warnings, {.isInProject = true});
        });
        if (!saved)
            return std::unexpected(saved.error());
    }
    return {};
}

/// The one WAD of a zip as it is, or else a PWAD of all maps under the names that the container gives them.
Result<QByteArray> asOneWad(const Container& container, Warnings& warnings) {
    const bool isOne = container.wads().size() == 1 && container.mapWads().empty();
    if (!container.entries().empty() || (!isOne && !container.wads().empty()))
        warnings.push_back(formatted("{}: a WAD takes only {}; open it over this to have the textures and other files",
                                     container.label(), isOne ? "the WAD inside" : "its maps"));
    if (isOne)
        return container.wads().front()->contents();
    std::vector<Lump> lumps;
    for (const MapEntry& entry : mapsIn(container)) {
        if (const Result<> fits = checkMapName(entry.name); !fits)
            return failIn(entry.wad->label(), fits.error());
        lumps.push_back(entry.marker().name == entry.name ? entry.marker() : Lump{entry.name, entry.marker().bytes});
        const std::span<const Lump> own =
            entry.wad->mapName().empty() ? entry.lumps
                                         : std::span(entry.lumps.data(), std::to_address(entry.wad->lumps().end()));
        lumps.insert(lumps.end(), own.begin(), own.end());
    }
    if (lumps.empty())
        return fail("{}: there is no map in it to save as a WAD", container.label());
    return wadBytes(lumps);
}

} // namespace

Result<WadPlace> placeFor(const Container& container, const std::string& name) {
    const std::vector<MapEntry> maps = mapsIn(container);
    if (const auto found = std::ranges::find(maps, name, &MapEntry::name); found != maps.end())
        return WadPlace{found->wad->path(), found->wad->mapName()};
    if (const auto fault = std::ranges::find(container.faults(), name, &Container::Fault::map);
        fault != container.faults().end())
        return std::unexpected(fault->error);
    if (container.mapWads().empty() && container.wads().size() == 1 && !container.wads().front()->isIwad() &&
        container.path().endsWith(u".zip", Qt::CaseInsensitive))
        return WadPlace{container.wads().front()->path()};
    if (name.find_first_of(R"(/\:*?"<>|.)") != std::string::npos)
        return fail("{}: \"{}\" cannot name a file in it", container.label(), name);
    const QString folder = container.mapWads().empty() ? container.pathOf({"maps"})
                                                       : QFileInfo(container.mapWads().front()->path()).path();
    return WadPlace{folder + u'/' + QString::fromStdString(name) + ".wad", name};
}

Result<Warnings> saveContainerAs(const Container& container, Wads changed, const QString& path,
                                 const ReplacementCheck& check) {
    auto whole = std::make_shared<const Container>(container);
    for (const auto& wad : changed)
        whole = whole->withWad(wad);
    Warnings warnings;
    const bool isFolder = container.kind() == Container::Kind::Folder;
    const bool isInPlace = isSameFile(container.path(), path);
    Result<> saved;
    if (isFolder && isInPlace) {
        saved = saveFolder(changed, warnings);
    } else if (isFolder && isArchiveName(path)) {
        saved = fail("{}: a folder is saved to itself, or its maps to a WAD", container.label());
    } else if (isInPlace || isArchiveName(path)) {
        saved = (check && !isInPlace ? check(path, *whole) : Result<>()).and_then([&] {
            return saveArchive(container, changed, path, warnings);
        });
    } else {
        saved = asOneWad(*whole, warnings).and_then([&](const QByteArray& bytes) {
            const SaveTarget target(path);
            return target.ask(check, bytes)
                .and_then([&] { return target.replace(bytes, warnings); })
                .transform([](const auto& /*wad*/) {});
        });
    }
    return saved.transform([&] { return warnings; });
}

} // namespace wadwright
