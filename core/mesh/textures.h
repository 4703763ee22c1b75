#pragma once

#include "core/base/error.h"
#include "core/mesh/file_scope.h"

#include <QFileInfo>
#include <QHash>
#include <QImage>
#include <assimp/texture.h>

namespace wadwright {

/// How the note on a texture that is there, but damaged, ends.
inline constexpr std::string_view notAPicture = "cannot be read as a picture";

/// Goes by the extension.
[[nodiscard]] bool isPictureFile(const QString& path);

[[nodiscard]] Result<QImage> decodeEmbeddedTexture(const aiTexture& texture);

/// Finds and decodes texture files, each once however many models use it.
class TextureFiles {
public:
    explicit TextureFiles(FileScope scope) : m_scope(std::move(scope)) {}

    /// Tries the path as a model in `folder` wrote it, then its file name anywhere in scope.
    [[nodiscard]] Result<QImage> find(const QString& folder, const QString& reference);
    /// The one picture beside a model whose name begins with the model's, as "guy_skin.png" for "guy.iqm".
    [[nodiscard]] std::optional<QString> namedAfter(const QFileInfo& model) const;

private:
    Result<QImage> load(const QString& path);

    FileScope m_scope;
    QHash<QString, Result<QImage>> m_byPath;
};

} // namespace wadwright
