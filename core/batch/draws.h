#pragma once

#include "core/batch/batcher.h"

namespace wadwright {

/// One indexed draw call, which covers a whole batch or a part of it.
struct Draw {
    std::uint32_t batch = 0;
    Material material;
    std::uint32_t baseVertex = 0;
    Range indices;
    std::uint32_t triangles = 0;
};

/// Returns one draw for each batch, sorted by blend mode.
[[nodiscard]] std::vector<Draw> allDraws(const Batcher& batcher);

/// Returns draws that cover the surfaces of `sectors`, without changing the index buffer. The sectors must be sorted
/// from near to far. Ranges of a batch that are close together are merged, so a few other surfaces are drawn too.
[[nodiscard]] std::vector<Draw> drawsOfSectors(const Batcher& batcher, std::span<const std::uint32_t> sectors);

/// Returns draws for the translucent surfaces of `sectors`, sorted from far to near by their centres, so that they
/// blend the same way with every strategy.
[[nodiscard]] std::vector<Draw> translucentDraws(const Batcher& batcher, std::span<const std::uint32_t> sectors,
                                                 glm::vec3 eye);

} // namespace wadwright
