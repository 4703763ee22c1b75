#pragma once

#include "core/batch/draws.h"
#include "core/scene/scene.h"

namespace wadwright {

struct ViewOptions {
    bool cull = true;
    bool things = true;
    bool overlays = false;     ///< Marks that the game does not draw.
    bool smooth = false;       ///< Bilinear filtering.
    bool paletteLight = false; ///< Through the COLORMAP, with its bands and its greys, if the files have one.
    bool fullBright = false;
    std::optional<Handle> highlight;
    friend bool operator==(const ViewOptions&, const ViewOptions&) = default;
};

/// The only per-instance vertex input of a model's draw; the rest is fetched by slot and joint.
struct ModelInstance {
    std::uint32_t slot = 0;
    std::uint32_t firstJoint = 0;
    std::uint32_t fadingJoint = 0; ///< The first joint of the pose that is fading out.
    float light = 255;
    float highlight = 0;
    float fade = 0; ///< The share of the pose that is fading out.
};

struct SpriteInstance {
    glm::vec3 feet{};
    float light = 255;
    glm::vec4 extent{}; ///< Left, bottom, right, top.
    std::uint32_t material = 0;
    std::uint32_t mirrored = 0;
};

/// Instances that share a model, or a page of sprites.
struct InstanceRun {
    std::uint32_t key = 0;
    Range instances;
};

/// What one frame draws.
struct DrawList {
    std::vector<Draw> level;
    std::vector<ModelInstance> models;
    std::vector<InstanceRun> modelRuns;
    std::vector<SpriteInstance> sprites;
    std::vector<InstanceRun> spriteRuns;
};

/// Models are culled by the slots that the ranges table claims and the matrices in them, never by their actors, so
/// a table that is out of step with its buffer shows on the screen.
[[nodiscard]] DrawList drawListOf(const Scene& scene, const Camera& camera, float aspect, const ViewOptions& options);

} // namespace wadwright
