#pragma once

#include "core/batch/draws.h"
#include "core/inspect/model_instance.h"
#include "core/scene/drawing/displayed_instances.h"

namespace wadwright {

struct ViewOptions {
    bool cull = true;
    bool things = true;
    bool overlays = false;     ///< Draws editor overlays, which the game does not draw.
    bool smooth = false;       ///< Uses bilinear filtering.
    bool paletteLight = false; ///< Lights through the COLORMAP, with its banding and greying, if the files have one.
    bool fullBright = false;
    std::optional<std::uint32_t> hoveredSlot;
    std::optional<SurfaceId> hoveredSurface;
    std::optional<ThingId> hoveredThing;
    bool tintBatches = false;
    std::optional<std::uint32_t> isolatedBatch;
    std::optional<std::uint32_t> drawLimit; ///< Limits the number of the level's draw calls. The last one is tinted.
    std::optional<Camera> cullFrom;         ///< Culls from this camera instead of the one that renders.
    friend bool operator==(const ViewOptions&, const ViewOptions&) = default;
};

struct SpriteInstance {
    glm::vec3 feet{};
    float light = 255;
    glm::vec4 extent{}; ///< The left, bottom, right and top edges.
    std::uint32_t material = 0;
    std::uint32_t mirrored = 0;
    glm::vec3 tint{}; ///< The light colour, fog colour and desaturation, encoded as in Level::lights.
};

/// A run of instances that share one model, or one texture page of sprites.
struct InstanceRun {
    std::uint32_t key = 0; ///< The id of the model to draw or, for sprites, the texture page.
    Range instances;
    ModelId owner = 0; ///< The model id in the offsets table. It can differ from `key` when a trace is displayed.
};

/// A colour overlay on a part of the level. It is drawn from the level's own vertex and index buffers.
struct Tint {
    glm::u8vec4 colour{};
    std::uint32_t baseVertex = 0;
    Range indices;
};

/// A guide line in world space, drawn without a depth test.
struct Guide {
    glm::vec3 from{};
    float width = 1; ///< The width in pixels, for a view that is 600 pixels high.
    glm::vec3 to{};
    float dash = 0; ///< The length of a dash and a gap, in map units; 0 for a solid line.
    glm::u8vec4 colour{};
};

/// Everything that one frame of the 3D view draws.
struct DrawList {
    std::vector<Draw> level;           ///< The translucent draws come last, sorted back to front.
    std::vector<Draw> beyondDrawLimit; ///< The draws that ViewOptions::drawLimit cuts off.
    std::vector<Tint> tints;
    const TrackedBuffer<glm::mat4>* matrices = nullptr;
    /// Matrices for previews of missing instances, and for slots where a game would read garbage.
    TrackedBuffer<glm::mat4> substituteMatrices;
    std::vector<ModelInstance> models;
    std::vector<InstanceRun> modelRuns;
    std::vector<SpriteInstance> sprites;
    std::vector<InstanceRun> spriteRuns;
    std::vector<Guide> guides;
    /// This many guides at the start of `guides` are drawn first, behind everything else.
    std::size_t backgroundGuideCount = 0;
};

/// Culls the scene and builds the draw list. Models are culled by the slots in the offsets table and the matrices in
/// those slots, never by their actors, so a table that is out of sync with its buffer is visible on screen.
[[nodiscard]] DrawList drawListOf(const Scene& scene, const Camera& camera, float aspect, const ViewOptions& options,
                                  const InspectorState& inspectorState = {});

} // namespace wadwright
