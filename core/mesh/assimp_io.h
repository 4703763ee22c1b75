#pragma once

#include "core/mesh/file_scope.h"

#include <assimp/IOSystem.hpp>

namespace wadwright {

/// Lets Assimp read through QFile, which knows Qt's resources and non-ASCII paths, and only within a scope.
class ScopedIoSystem final : public Assimp::IOSystem {
public:
    /// `scope` must outlive this. Relative paths start at `folder`.
    ScopedIoSystem(const FileScope& scope, QString folder) : m_scope(&scope), m_folder(std::move(folder)) {}

    /// Assimp gets these contents in place of the file with that canonical path.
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
