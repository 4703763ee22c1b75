#include "core/save/container_saving.h"

#include "core/archive/file_io.h"
#include "core/archive/map_splicing.h"
#include "core/archive/zip_writing.h"
#include "core/save/save_target.h"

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

/// Returns the container's only WAD unchanged, or else a PWAD of all maps under the names that they have in the
/// container.
Result<QByteArray> asOneWad(const Container& container, Warnings& warnings) {
    const bool hasSingleWad = container.wads().size() == 1 && container.mapWads().empty();
    if (!container.entries().empty() || (!hasSingleWad && !container.wads().empty()))
        warnings.push_back(
            formatted("{}: the WAD gets only {}; load it on top of this for the textures and other files",
                      container.label(), hasSingleWad ? "the WAD inside" : "its maps"));
    if (hasSingleWad)
        return container.wads().front()->contents();
    std::vector<Lump> lumps;
    for (const MapEntry& entry : mapsIn(container)) {
        if (const Result<> nameCheck = checkMapName(entry.name); !nameCheck)
            return failIn(entry.wad->label(), nameCheck.error());
        lumps.push_back(entry.marker().name == entry.name ? entry.marker() : Lump{entry.name, entry.marker().bytes});
        const std::span<const Lump> mapLumps =
            entry.wad->mapName().empty() ? entry.lumps
                                         : std::span(entry.lumps.data(), std::to_address(entry.wad->lumps().end()));
        lumps.insert(lumps.end(), mapLumps.begin(), mapLumps.end());
    }
    if (lumps.empty())
        return fail("{}: there is no map in it to save as a WAD", container.label());
    return wadBytes(lumps);
}

} // namespace

Result<WadDestination> destinationForMap(const Container& container, const std::string& name) {
    const std::vector<MapEntry> maps = mapsIn(container);
    if (const auto found = std::ranges::find(maps, name, &MapEntry::name); found != maps.end())
        return WadDestination{found->wad->path(), found->wad->mapName()};
    if (const auto unreadable = std::ranges::find(container.unreadableWads(), name, &Container::UnreadableWad::map);
        unreadable != container.unreadableWads().end())
        return std::unexpected(unreadable->error);
    if (container.mapWads().empty() && container.wads().size() == 1 && !container.wads().front()->isIwad() &&
        container.path().endsWith(u".zip", Qt::CaseInsensitive))
        return WadDestination{container.wads().front()->path()};
    if (name.find_first_of(R"(/\:*?"<>|.)") != std::string::npos)
        return fail("{}: \"{}\" cannot name a file in it", container.label(), name);
    const QString folder = container.mapWads().empty() ? container.pathOf({"maps"})
                                                       : QFileInfo(container.mapWads().front()->path()).path();
    return WadDestination{folder + u'/' + QString::fromStdString(name) + ".wad", name};
}

Result<Warnings> saveContainerAs(const Container& container, Wads changed, const QString& path,
                                 const ReplacementCheck& check) {
    auto updatedContainer = std::make_shared<const Container>(container);
    for (const auto& wad : changed)
        updatedContainer = updatedContainer->withWad(wad);
    Warnings warnings;
    const bool isFolder = container.kind() == Container::Kind::Folder;
    const bool isInPlace = isSameFile(container.path(), path);
    Result<> saved;
    if (isFolder && isInPlace) {
        saved = saveFolder(changed, warnings);
    } else if (isFolder && isArchiveName(path)) {
        saved = fail("{}: a folder cannot be saved as an archive; save it in place, or save its maps as a WAD",
                     container.label());
    } else if (isInPlace || isArchiveName(path)) {
        saved = (check && !isInPlace ? check(path, *updatedContainer) : Result<>()).and_then([&] {
            return saveArchive(container, changed, path, warnings);
        });
    } else {
        saved = asOneWad(*updatedContainer, warnings).and_then([&](const QByteArray& bytes) {
            const SaveTarget target(path);
            return target.runCheck(check, bytes)
                .and_then([&] { return target.replace(bytes, warnings); })
                .transform([](const auto& /*wad*/) {});
        });
    }
    return saved.transform([&] { return warnings; });
}

} // namespace wadwright
