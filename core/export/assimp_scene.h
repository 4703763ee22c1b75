#pragma once

#include "core/scene/level.h"

#include <assimp/scene.h>

namespace wadwright {

struct EncodedPicture {
    QString name; ///< Safe as a file's, and unique in any letter case.
    QByteArray png;
};

struct AssimpScene {
    std::unique_ptr<aiScene> scene;
    std::vector<EncodedPicture> pictures; ///< By material.
    std::size_t triangles = 0;
};

/// One mesh for each material. Materials refer to their pictures in `pictureFolder`, or embed them if there is none.
[[nodiscard]] AssimpScene assimpSceneOf(const Level& level, const std::optional<QString>& pictureFolder);

} // namespace wadwright
