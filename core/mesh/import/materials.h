#pragma once

#include "core/mesh/import/texture_files.h"

#include <assimp/scene.h>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <vector>

namespace wadwright {

/// The material properties that the editor uses for drawing.
struct ImportedMaterial {
    glm::vec4 colour{1};
    bool linear = false; ///< Whether `colour` and the vertex colours are linear rather than sRGB.
    bool opaque = false; ///< Whether alpha is to be ignored.
    bool twoSided = false;
    QImage texture;
    unsigned uvSet = 0;
    glm::vec2 uvScale{1};
    glm::vec2 uvOffset{0};

    /// Converts a vertex colour from the file to a ModelVertex's: multiplied by the material's colour, and in sRGB.
    [[nodiscard]] glm::vec4 vertexColour(glm::vec4 fileValue) const;
    /// Converts a UV from the file to a ModelVertex's: scaled, offset, and with the origin at the top left.
    [[nodiscard]] glm::vec2 vertexUv(glm::vec2 fileValue) const;
};

/// Returns one entry for each material of the scene. Materials that no mesh uses keep the defaults. `model` is the
/// model's file.
[[nodiscard]] std::vector<ImportedMaterial> readMaterials(const aiScene& scene, const QFileInfo& model,
                                                          TextureFiles& files, std::vector<std::string>& warnings);

} // namespace wadwright
