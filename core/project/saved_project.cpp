#include "core/project/saved_project.h"

#include "core/archive/container.h"
#include "core/save/save_target.h"

#include <QFileInfo>

#include <ranges>

namespace wadwright {

std::shared_ptr<const Container> containerOf(const std::shared_ptr<const Wad>& saved) {
    const auto zipped = splitAtZip(saved->path());
    if (!zipped && saved->mapName().empty())
        return Container::of(saved);
    const auto enclosing =
        Container::open(zipped ? zipped->archive : QFileInfo(QFileInfo(saved->path()).path()).path());
    return enclosing ? (*enclosing)->withWad(saved) : Container::of(saved);
}

std::shared_ptr<const Project> withSavedWad(const Project& project, const QString& replaced,
                                            const std::shared_ptr<const Wad>& saved,
                                            const std::shared_ptr<const Container>& file) {
    const auto isSamePath = [](const QString& path, const QString& other) {
        return !other.isEmpty() &&
               (QFileInfo(path).absoluteFilePath() == QFileInfo(other).absoluteFilePath() || isSameFile(path, other));
    };
    auto changed = std::make_shared<Project>(project);
    const auto containsPath = [](const std::shared_ptr<const Container>& container, const QString& path) {
        return container->kind() != Container::Kind::Wad &&
               QFileInfo(path).absoluteFilePath().startsWith(QFileInfo(container->path()).absoluteFilePath() + u'/');
    };
    for (auto& container : changed->containers | std::views::reverse) {
        const auto isSaved = [&](const auto& wad) { return isSamePath(wad->path(), saved->path()); };
        if (containsPath(container, saved->path()) &&
            (!saved->mapName().empty() || std::ranges::any_of(container->wads(), isSaved))) {
            container = container->withWad(saved);
            changed->listMaps();
            return changed;
        }
    }
    // An archive that is saved as another archive is replaced by it. If it is saved as a WAD, it stays open, because
    // the WAD lacks its textures.
    const auto oldArchive = splitAtZip(replaced);
    const QString replacedPath = oldArchive && file->kind() == Container::Kind::Zip ? oldArchive->archive : replaced;
    const bool isNewFile = !isSamePath(file->path(), replacedPath);
    const auto replaceOrAppend = [&](auto& list, const auto& item, const auto& pathOf) {
        const auto findByPath = [&](const QString& path) {
            return std::ranges::find_if(list, [&](const auto& open) { return isSamePath(pathOf(open), path); });
        };
        if (const auto overwritten = findByPath(file->path()); isNewFile && overwritten != list.end())
            list.erase(overwritten);
        if (const auto existing = findByPath(replacedPath); existing != list.end())
            *existing = item;
        else
            list.push_back(item);
    };
    // Add the automatically found IWAD or demo level to the file list. The search might not find it again if the map
    // has a different name.
    const QString basePath = QFileInfo(project.containers.front()->path()).absoluteFilePath();
    if (isNewFile && !project.files.contains(basePath))
        changed->files.prepend(basePath);
    replaceOrAppend(changed->files, file->path(), std::identity());
    replaceOrAppend(changed->containers, file, [](const auto& container) { return container->path(); });
    changed->listMaps();
    return changed;
}

} // namespace wadwright
