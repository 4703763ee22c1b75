#pragma once

#include "core/scene/scene.h"

namespace wadwright {

/// The scene of the model preview: a single model on a platform. The platform is as wide as the model's thing type and
/// points in the direction that the thing faces.
struct ModelPreviewScene {
    std::unique_ptr<Scene> scene;
    Box3 modelBounds; ///< The bounds of the rest pose, in map units.
    Box3 framed;      ///< Encloses both the model and its thing's box, so that a wrongly sized model is obvious.
    float scale = 1;  ///< The model's explicit scale, or else the scale that fits it to its thing.
    std::vector<std::string> warnings; ///< The warnings from baking the model.
};

/// Builds the preview. The model is placed and scaled as it is in a level, and loops `clip`. Without a clip it plays
/// its idle animation.
[[nodiscard]] ModelPreviewScene makeModelPreviewScene(const PackModel& model, std::optional<std::size_t> clip,
                                                      const GameTables& tables);

/// Returns an orbit camera that keeps all of `framed` in view from any angle. Angles are in degrees, and a `yaw` of 0
/// shows the model's front.
[[nodiscard]] Camera modelPreviewCamera(const Box3& framed, float yaw, float tilt, float aspect, float zoom = 1);

} // namespace wadwright
