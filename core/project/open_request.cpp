#include "core/project/open_request.h"

#include "core/archive/container.h"
#include "core/archive/iwad_search.h"
#include "core/archive/project_folder.h"

#include <QFileInfo>

namespace wadwright {

Result<OpenRequest> openRequestFor(const Project* currentProject, const std::string& map, const QStringList& files,
                                   const QStringList& iwadFolders) {
    QStringList iwads;
    QStringList others;
    std::optional<std::string> firstMap;
    for (const QString& file : files) {
        const QString path = QFileInfo(file).absoluteFilePath();
        const auto opened = isMeshPack(path) ? nullptr : Container::open(path);
        if (!opened)
            return std::unexpected(opened.error());
        if (const auto usable = *opened ? checkFolderIsUsable(**opened) : Result<>(); !usable)
            return std::unexpected(usable.error());
        // A file dialog or a drop gives files in no meaningful order, and an IWAD must be loaded first.
        (*opened && std::ranges::any_of((*opened)->wads(), &Wad::isGame) ? iwads : others) << path;
        if (const auto maps = *opened ? mapsIn(**opened) : std::vector<MapEntry>(); !maps.empty())
            firstMap = maps.front().name;
    }
    OpenRequest request{.iwadFolders = iwadFolders};
    if (currentProject && !firstMap) {
        request.files = currentProject->files;
        request.map = map;
    } else if (currentProject) {
        const bool hasSameMapNaming = isEpisodicName(*firstMap) == isEpisodicName(currentProject->maps.back().name);
        if (iwads.isEmpty() && hasSameMapNaming && !currentProject->iwad.isEmpty() && currentProject->iwad != demoWad)
            request.files << currentProject->iwad;
        std::ranges::copy_if(currentProject->files, std::back_inserter(request.files), isMeshPack);
    }
    for (const QString& path : iwads + others) {
        request.files.removeAll(path);
        request.files << path;
    }
    return request;
}

} // namespace wadwright
