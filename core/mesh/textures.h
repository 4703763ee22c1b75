#pragma once

#include "core/base/error.h"
#include "core/mesh/file_scope.h"

#include <QHash>
#include <QImage>
#include <assimp/texture.h>

namespace wadwright {

[[nodiscard]] Result<QImage> decodeEmbeddedTexture(const aiTexture& texture);

/// Finds and decodes texture files, each once however many models use it.
class TextureFiles {
public:
    explicit TextureFiles(FileScope scope) : m_scope(std::move(scope)) {}

    /// Tries the path as a model in `folder` wrote it, then its file name anywhere in scope.
    [[nodiscard]] Result<QImage> find(const QString& folder, const QString& reference);

private:
    QImage load(const QString& path);

    FileScope m_scope;
    QHash<QString, QImage> m_byPath; ///< Null for a file that is no picture.
};

} // namespace wadwright
