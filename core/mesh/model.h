#pragma once

#include "core/base/box.h"
#include "core/buffer/range.h"
#include "core/mesh/skeleton.h"

#include <QImage>
#include <glm/vec4.hpp>

#include <optional>
#include <string>
#include <vector>

namespace wadwright {

/// A vertex, in the layout that is uploaded to the GPU.
struct ModelVertex {
    glm::vec3 position{};
    glm::vec3 normal{};
    glm::vec2 uv{};      ///< (0, 0) is the top left of the texture.
    glm::vec4 colour{1}; ///< The vertex colour times the material colour, in sRGB.
    glm::uvec4 joints{}; ///< Indices into the joint matrices of a pose.
    glm::vec4 weights{}; ///< The weights sum to 1 in a skinned model.
};

/// The part of a model that one instanced draw call covers.
struct ModelPart {
    Range indices;
    QImage texture;        ///< Null if the part has no texture.
    bool twoSided = false; ///< Whether back faces are drawn too.
};

/// A loaded model, in its file's own units and axes. Front faces are counter-clockwise.
struct Model {
    std::string name;
    std::vector<ModelVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<ModelPart> parts;
    Skeleton skeleton;
    std::vector<Clip> clips;
    std::vector<std::string> warnings; ///< Warnings about parts of the file that could not be used.

    /// Returns whether the vertices are transformed by joints.
    [[nodiscard]] bool skinned() const { return skeleton.jointCount() > 0; }
    [[nodiscard]] std::size_t triangleCount() const { return indices.size() / 3; }
};

} // namespace wadwright
