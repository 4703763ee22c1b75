#pragma once

#include "core/mesh/model.h"
#include "core/mesh/textures.h"

namespace wadwright {

/// Goes by the extension. Assimp also claims .pk3, .xml, .raw and others that mean something else near a Doom map.
[[nodiscard]] bool isModelFile(const QString& path);

/// A model file's name without its extension, or its two: "barrel.gltf.glb" gives "barrel".
[[nodiscard]] std::string modelName(const QString& path);

/// Reads model files with Assimp. They and all they refer to must be in the scope.
class ModelImporter {
public:
    explicit ModelImporter(const FileScope& scope) : m_scope(scope), m_textures(scope) {}

    /// The error leaves naming the file to the caller.
    [[nodiscard]] Result<Model> read(const QString& path);

private:
    Result<Model> convert(const QString& path);

    FileScope m_scope;
    TextureFiles m_textures;
};

} // namespace wadwright
