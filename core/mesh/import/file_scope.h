#pragma once

#include "core/archive/file_stamps.h"

#include <QMultiHash>
#include <QStringList>

#include <functional>
#include <memory>
#include <optional>

namespace wadwright {

struct FolderListing {
    QStringList files;    ///< The files, sorted by depth and then by path. Hidden files are omitted.
    QStringList folders;  ///< The folders that were searched.
    bool complete = true; ///< False if the depth or entry limit was reached.
};

/// Lists the files in a folder and its subfolders. It does not follow symbolic links to folders.
[[nodiscard]] FolderListing listFiles(const QString& folder);

/// The folders from which a model may load files. Models are untrusted, so paths that lead elsewhere are not followed.
/// The scope also records a FileStamp for each file that is looked up, so that later changes can be detected.
class FileScope {
public:
    /// Returns a scope of `folder` and its subfolders.
    [[nodiscard]] static FileScope forPack(const QString& folder);
    /// Returns a scope of the model's folder, its subfolders, and any sibling folder named "texture" or "textures".
    [[nodiscard]] static FileScope forModel(const QString& modelPath);
    /// Recreates a scope from its `roots()`. The new scope has no stamps.
    [[nodiscard]] static FileScope fromRoots(QStringList roots);
    [[nodiscard]] const QStringList& roots() const { return m_roots; }

    /// Resolves `reference` against `folder` and returns the canonical path, if that is a regular file inside the
    /// scope. The reference may contain backslashes or percent escapes.
    [[nodiscard]] std::optional<QString> resolve(const QString& folder, const QString& reference) const;

    /// Returns the files in the scope that have the reference's file name, ignoring case and extension. Files with the
    /// same extension come first, and then those nearest to `folder`.
    [[nodiscard]] QStringList findByFileName(const QString& folder, const QString& reference);

    /// Records the file's current stamp, unless it already has one. `resolve` calls this for every path inside the
    /// scope.
    void stamp(const QString& path) const;
    /// Records a stamp that was taken elsewhere, such as in the worker process.
    void stamp(const QString& path, const FileStamp& fileStamp) const;
    /// Sets a function that is called for each new stamp. Later copies of this scope call it too.
    void setStampListener(std::function<void(const QString&, const FileStamp&)> listener) {
        m_listener = std::move(listener);
    }
    /// Returns the stamps recorded by this scope and by its copies.
    [[nodiscard]] const FileStamps& stamps() const { return *m_stamps; }

private:
    [[nodiscard]] bool contains(const QString& path) const;

    std::shared_ptr<FileStamps> m_stamps = std::make_shared<FileStamps>();
    std::function<void(const QString&, const FileStamp&)> m_listener;
    QStringList m_roots; ///< Canonical paths.
    std::optional<QMultiHash<QString, QString>>
        m_filesByBaseName; ///< File paths by lower-case base name, built on first use.
};

} // namespace wadwright
