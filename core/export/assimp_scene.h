#pragma once

#include "core/scene/level.h"

#include <assimp/scene.h>

namespace wadwright {

struct EncodedPicture {
    QString name; ///< The name is safe to use as a file name, and is unique even when case is ignored.
    QByteArray png;
};

struct AssimpScene {
    std::unique_ptr<aiScene> scene;
    std::vector<EncodedPicture> pictures; ///< One picture per material.
    std::size_t triangles = 0;
};

/// Converts a level to an Assimp scene with one mesh per material. The materials refer to image files in
/// `pictureFolder`, or embed their images if no folder is given.
[[nodiscard]] AssimpScene toAssimpScene(const Level& level, const std::optional<QString>& pictureFolder);

} // namespace wadwright
