#pragma once

#include "core/mesh/import/texture_files.h"
#include "core/mesh/model.h"

namespace wadwright {

/// Reads model files with Assimp in the current process. A damaged file can crash or hang Assimp, so users' files are
/// read through ModelImporter instead.
class AssimpReader {
public:
    /// Every file that the models refer to must be inside `scope`.
    explicit AssimpReader(const FileScope& scope) : m_scope(scope), m_textures(scope) {}

    /// `path` must be absolute. The returned model has no name yet, and an error does not include the file name.
    [[nodiscard]] Result<Model> read(const QString& path);

private:
    Result<Model> convert(const QString& path);

    FileScope m_scope;
    TextureFiles m_textures;
};

} // namespace wadwright
