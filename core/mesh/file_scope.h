#pragma once

#include "core/archive/file_stamps.h"

#include <QMultiHash>
#include <QStringList>

#include <functional>
#include <memory>
#include <optional>

namespace wadwright {

struct FolderListing {
    QStringList files;    ///< Shallow ones first, and sorted within a folder. Hidden ones are left out.
    QStringList folders;  ///< Those that were searched.
    bool complete = true; ///< False if a limit was reached.
};

/// Lists subfolders too, but not links to folders.
[[nodiscard]] FolderListing listFiles(const QString& folder);

/// The files that a model may refer to. Models come from strangers, so their paths are not followed elsewhere.
class FileScope {
public:
    /// A folder and all below it.
    [[nodiscard]] static FileScope ofPack(const QString& folder);
    /// The model's folder and all below it, and the texture folders next to that folder.
    [[nodiscard]] static FileScope around(const QString& modelPath);
    /// The scope that has these `roots()`, without its stamps.
    [[nodiscard]] static FileScope ofRoots(QStringList roots);
    [[nodiscard]] const QStringList& roots() const { return m_roots; }

    /// The canonical path of the ordinary file in scope that `reference` means when written in `folder`. It may
    /// have backslashes or percent escapes.
    [[nodiscard]] std::optional<QString> resolve(const QString& folder, const QString& reference) const;

    /// The files in scope with the reference's file name, in any case and with any extension. Those with the
    /// right extension come first, and among equals those nearest to `folder`.
    [[nodiscard]] QStringList namesakes(const QString& folder, const QString& reference);

    /// Notes how a file is now, unless it is noted already. `resolve` does so for all in scope that it is asked for.
    void stamp(const QString& path) const;
    /// The same for a stamp that was taken elsewhere.
    void stamp(const QString& path, const FileStamp& taken) const;
    /// The listener hears of each new stamp, also in copies that are made later.
    void onStamp(std::function<void(const QString&, const FileStamp&)> listener) { m_listener = std::move(listener); }
    /// Of this scope and its copies.
    [[nodiscard]] const FileStamps& stamps() const { return *m_stamps; }

private:
    [[nodiscard]] bool contains(const QString& path) const;

    std::shared_ptr<FileStamps> m_stamps = std::make_shared<FileStamps>();
    std::function<void(const QString&, const FileStamp&)> m_listener;
    QStringList m_roots;                                  ///< Canonical.
    std::optional<QMultiHash<QString, QString>> m_byStem; ///< Lower case; listed when first needed.
};

} // namespace wadwright
