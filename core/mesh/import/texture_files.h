#pragma once

#include "core/base/error.h"
#include "core/mesh/import/file_scope.h"

#include <QFileInfo>
#include <QHash>
#include <QImage>
#include <assimp/texture.h>

namespace wadwright {

/// The warning about a texture file that exists but is damaged ends with this text.
inline constexpr std::string_view unreadableImageMessage = "cannot be read as an image";

/// Returns whether the extension is that of a supported image format.
[[nodiscard]] bool isImageFile(const QString& path);

[[nodiscard]] Result<QImage> decodeEmbeddedTexture(const aiTexture& texture);

/// Finds and decodes the texture files of models. Each file is decoded only once, however many models use it.
class TextureFiles {
public:
    explicit TextureFiles(FileScope scope) : m_scope(std::move(scope)) {}

    /// Tries `reference` as a path relative to `folder`, and then searches the whole scope for its file name.
    [[nodiscard]] Result<QImage> find(const QString& folder, const QString& reference);
    /// Returns the image next to a model whose name starts with the model's name, such as "guy_skin.png" for "guy.iqm".
    /// It returns nothing unless there is exactly one.
    [[nodiscard]] std::optional<QString> findImageNamedAfter(const QFileInfo& model) const;

private:
    Result<QImage> load(const QString& path);

    FileScope m_scope;
    QHash<QString, Result<QImage>> m_byPath;
};

} // namespace wadwright
