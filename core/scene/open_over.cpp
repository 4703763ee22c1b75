#include "core/scene/open_over.h"

#include "core/archive/iwad_search.h"

#include <QFileInfo>

namespace wadwright {

Result<OpenRequest> requestOver(const Project* open, const std::string& map, const QStringList& files,
                                const QStringList& iwadFolders) {
    QStringList iwads;
    QStringList others;
    std::optional<std::string> firstMap;
    for (const QString& file : files) {
        const QString path = QFileInfo(file).absoluteFilePath();
        const auto wad = isMeshPack(path) ? nullptr : Wad::open(path);
        if (!wad)
            return std::unexpected(wad.error());
        // A dialog or a drop gives files in no meaningful order, and an IWAD belongs under the rest.
        (*wad && (*wad)->isIwad() ? iwads : others) << path;
        if (const auto maps = *wad ? mapsIn(*wad) : std::vector<MapEntry>(); !maps.empty())
            firstMap = maps.front().name;
    }
    OpenRequest request{.iwadFolders = iwadFolders};
    if (open && !firstMap) {
        request.files = open->files;
        request.map = map;
    } else if (open) {
        const bool fits = isEpisodicName(*firstMap) == isEpisodicName(open->maps.back().name);
        if (iwads.isEmpty() && fits && !open->iwad.isEmpty() && open->iwad != demoWad)
            request.files << open->iwad;
        std::ranges::copy_if(open->files, std::back_inserter(request.files), isMeshPack);
    }
    for (const QString& path : iwads + others) {
        request.files.removeAll(path);
        request.files << path;
    }
    return request;
}

} // namespace wadwright
