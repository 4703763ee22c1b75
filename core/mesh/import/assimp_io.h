#pragma once

#include "core/mesh/import/file_scope.h"

#include <assimp/IOSystem.hpp>

namespace wadwright {

/// Makes Assimp read files through QFile, which supports Qt resources and non-ASCII paths. Files outside the scope
/// cannot be opened.
class ScopedIoSystem final : public Assimp::IOSystem {
public:
    /// `scope` must outlive this object. Relative paths are resolved against `folder`.
    ScopedIoSystem(const FileScope& scope, QString folder) : m_scope(&scope), m_folder(std::move(folder)) {}

    /// Makes Assimp read `contents` instead of the file at the canonical path `path`.
    void substitute(const QString& path, const QByteArray& contents) { m_substitutes[path] = contents; }

    bool Exists(const char* path) const override;
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* path, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

private:
    const FileScope* m_scope;
    QString m_folder;
    QHash<QString, QByteArray> m_substitutes;
};

} // namespace wadwright
