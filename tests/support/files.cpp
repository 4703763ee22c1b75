#include "tests/support/files.h"

#include "core/archive/iwad_search.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <stdexcept>

namespace wadwright::test {

QString scratchPath(const QString& name) {
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

QString writeScratch(const QString& name, const QByteArray& contents) {
    QFile file(scratchPath(name));
    if (!QFileInfo(file).dir().mkpath(".") || !file.open(QIODevice::WriteOnly) ||
        file.write(contents) != contents.size())
        throw std::runtime_error("cannot write " + name.toStdString());
    return file.fileName();
}

QString freedoomIwad(const QString& name) {
    // The search runs only once, before any test can change the folders that it looks in.
    static const QStringList installed = findIwads(iwadFolders());
    for (const QString& path : installed)
        if (QFileInfo(path).baseName() == name)
            return path;
    throw std::runtime_error(name.toStdString() + ".wad is not installed, nor in DOOMWADDIR");
}

} // namespace wadwright::test
