#pragma once

// These functions read one frame of a model as GZDoom does, in the model formats that MODELDEF can name. They must run
// in a worker process.

#include "core/base/error.h"
#include "core/mesh/model.h"

namespace wadwright {

struct GameModelRequest {
    std::string name; ///< The file's path in lower case.
    QByteArray contents;
    QByteArray vertices; ///< The second file of an Unreal model.
    int frame = 0;
    std::string frameName; ///< If this is not empty, it selects the frame.
};

/// A static model without textures, with X forward, Y left and Z up.
struct GameModel {
    struct Surface {
        int number = 0;       ///< The number that SurfaceSkin uses.
        std::string material; ///< The skin that the file itself names, if any.
    };

    Model model;
    std::vector<Surface> surfaces; ///< There is one for each of the model's parts.

    /// Adds a surface of counter-clockwise triangles. Vertices without a normal get the mean of their triangles'.
    [[nodiscard]] Result<> add(Surface surface, std::vector<ModelVertex> vertices,
                               std::span<const std::uint32_t> indices);
};

[[nodiscard]] Result<GameModel> readIqm(const GameModelRequest& request);

/// Reads MD2, MD3, IQM and Unreal models. Assimp is not used for them, because MODELDEF selects a frame by its name.
/// Returns nothing for any other format.
[[nodiscard]] std::optional<Result<GameModel>> readKeyframeModel(const GameModelRequest& request);

/// Reads any of the formats. OBJ is read with Assimp.
[[nodiscard]] Result<GameModel> readGameModel(const GameModelRequest& request);

} // namespace wadwright
