#pragma once

#include "core/scene/scene.h"

#include <vector>

namespace wadwright::test {

/// Returns the scene's skinned models.
[[nodiscard]] inline std::vector<ModelId> enemiesOf(const Scene& scene) {
    std::vector<ModelId> ids;
    for (ModelId id = 0; id < scene.models().size(); ++id)
        if (scene.models().kindOf(id) == InstanceKind::Skinned)
            ids.push_back(id);
    return ids;
}

} // namespace wadwright::test
