#pragma once

#include "core/instance/validation/validation_input.h"

namespace wadwright {

/// Returns the parent of each model's first draw from a buffer.
[[nodiscard]] std::map<ModelId, std::optional<glm::mat4>> parentsByModel(const ValidationInput& frame, BufferId buffer);

/// Detects ranges that are not where their models' matrices are, and says how they got apart.
[[nodiscard]] std::optional<std::string> explainStaleOffsets(const ValidationInput& frame,
                                                             std::span<const Fault> faults, bool knowsPreviousFrame);

} // namespace wadwright
