#include "core/mesh/pack/pack_changes.h"

#include "core/mesh/import/file_scope.h"

#include <QFileInfo>

#include <algorithm>

namespace wadwright {

bool hasChanged(const MeshPack& pack) {
    if (pack.isBuiltIn())
        return false;
    if (std::ranges::any_of(pack.stamps, [](const auto& file) { return FileStamp::of(file.first) != file.second; }))
        return true;
    return pack.kind == PackKind::Folder && std::ranges::any_of(listFiles(pack.folder).files, [&](const QString& file) {
               return affectsPack(file) && !pack.stamps.contains(file);
           });
}

QStringList pathsToWatch(const MeshPack& pack) {
    if (pack.isBuiltIn())
        return {};
    QStringList paths = pack.kind == PackKind::Folder ? listFiles(pack.folder).folders : QStringList();
    for (const auto& [file, stamp] : pack.stamps) {
        if (QFileInfo::exists(file))
            paths << file;
        QFileInfo folder(QFileInfo(file).path());
        while (!folder.exists() && folder.path() != folder.filePath())
            folder.setFile(folder.path());
        paths << folder.filePath();
    }
    paths.removeDuplicates();
    return paths;
}

} // namespace wadwright
