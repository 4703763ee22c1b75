#pragma once

#include "core/mesh/model.h"
#include "core/mesh/textures.h"

namespace wadwright {

/// Reads model files with Assimp, in this process. A damaged file can crash or hang Assimp, so users' files go through
/// ModelImporter.
class AssimpReader {
public:
    /// All that the models refer to must be in the scope.
    explicit AssimpReader(const FileScope& scope) : m_scope(scope), m_textures(scope) {}

    /// `path` is absolute. The model has no name yet, and the error leaves naming the file to the caller.
    [[nodiscard]] Result<Model> read(const QString& path);

private:
    Result<Model> convert(const QString& path);

    FileScope m_scope;
    TextureFiles m_textures;
};

} // namespace wadwright
