#include "core/mesh/import/file_scope.h"

#include "core/mesh/limits.h"

#include <QDir>
#include <QDirIterator>
#include <QUrl>

#include <algorithm>
#include <tuple>

namespace wadwright {
namespace {

QString withSlashes(QString path) {
    return path.replace(u'\\', u'/');
}

QString unescaped(const QString& path) {
    return QUrl::fromPercentEncoding(path.toUtf8());
}

QString stemKey(const QString& path) {
    return QFileInfo(path).completeBaseName().toLower();
}

bool isInsideFolder(const QString& path, const QString& folder) {
    return !folder.isEmpty() && path.startsWith(folder.endsWith(u'/') ? folder : folder + u'/');
}

} // namespace

FolderListing listFiles(const QString& folder) {
    QStringList files;
    QStringList folders;
    QStringList foldersAtDepth{folder};
    int entries = 0;
    for (int depth = 0; depth <= mesh_limits::folderDepth && !foldersAtDepth.isEmpty(); ++depth) {
        QStringList found;
        for (const QString& parent : std::exchange(foldersAtDepth, {})) {
            if (QFileInfo::exists(parent))
                folders.append(parent);
            QDirIterator entry(parent, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot);
            while (entry.hasNext() && ++entries <= mesh_limits::folderEntries) {
                const QFileInfo info = entry.nextFileInfo();
                if (info.isFile())
                    found.append(info.filePath());
                else if (!info.isSymLink())
                    foldersAtDepth.append(info.filePath());
            }
        }
        found.sort();
        files.append(found);
    }
    return {files, folders, foldersAtDepth.isEmpty() && entries <= mesh_limits::folderEntries};
}

FileScope FileScope::fromRoots(QStringList roots) {
    FileScope scope;
    scope.m_roots = std::move(roots);
    return scope;
}

FileScope FileScope::forPack(const QString& folder) {
    return fromRoots({QFileInfo(folder).canonicalFilePath()});
}

FileScope FileScope::forModel(const QString& modelPath) {
    FileScope scope = forPack(QFileInfo(modelPath).absolutePath());
    const QDir parent = QFileInfo(scope.m_roots.first()).dir();
    for (const QFileInfo& folder : parent.entryInfoList({"texture", "textures"}, QDir::Dirs | QDir::NoSymLinks))
        scope.m_roots.append(folder.canonicalFilePath());
    return scope;
}

bool FileScope::contains(const QString& path) const {
    return std::ranges::any_of(m_roots, [&](const QString& root) { return isInsideFolder(path, root); });
}

void FileScope::stamp(const QString& path) const {
    if (!m_stamps->contains(path))
        stamp(path, FileStamp::of(path));
}

void FileScope::stamp(const QString& path, const FileStamp& fileStamp) const {
    if (m_stamps->emplace(path, fileStamp).second && m_listener)
        m_listener(path, fileStamp);
}

std::optional<QString> FileScope::resolve(const QString& folder, const QString& reference) const {
    for (const QString& candidate : {reference, withSlashes(reference), withSlashes(unescaped(reference))}) {
        const QString path = QDir::cleanPath(QDir(folder).filePath(candidate));
        // On Windows, merely querying a network (UNC) path opens a connection.
        if (path.startsWith(u"//") && !folder.startsWith(u"//"))
            continue;
        if (contains(path))
            stamp(path);
        const QFileInfo info(path);
        QString canonical = info.canonicalFilePath();
        if (info.isFile() && contains(canonical))
            return canonical;
    }
    return std::nullopt;
}

QStringList FileScope::findByFileName(const QString& folder, const QString& reference) {
    if (!m_filesByBaseName) {
        m_filesByBaseName.emplace();
        for (const QString& root : std::as_const(m_roots))
            for (const QString& file : listFiles(root).files)
                m_filesByBaseName->insert(stemKey(file), file);
    }
    const QString referencePath = withSlashes(unescaped(reference));
    QStringList found;
    for (const QString& file : m_filesByBaseName->values(stemKey(referencePath)))
        if (const auto allowed = resolve(folder, file))
            found.append(*allowed);
    std::ranges::sort(found, {}, [&](const QString& file) {
        const bool otherExtension = QFileInfo(file).suffix().toLower() != QFileInfo(referencePath).suffix().toLower();
        const QString relativePath = QDir(folder).relativeFilePath(file);
        return std::tuple(otherExtension, relativePath.count(u"../"), relativePath.count(u'/'), file);
    });
    return found;
}

} // namespace wadwright
