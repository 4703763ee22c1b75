#include "core/batch/strategy_cost.h"

#include "core/base/sorted.h"

#include <algorithm>
#include <tuple>

namespace wadwright {

StrategyCost estimateCost(Strategy strategy, const Batcher& batcher) {
    // The tuples sort in draw order: by blend mode, then by batch key, then by the texture that the batch binds.
    std::vector<std::tuple<Blend, BatchKey, std::uint32_t>> draws;
    for (const Span& span : batcher.describeVertices().spans) {
        if (span.state != SpanState::Live)
            continue;
        const Placement& placed = *batcher.find(span.item);
        draws.emplace_back(placed.material.blend,
                           batchKey(strategy, placed.id, placed.material, placed.sector, placed.place),
                           strategy == Strategy::Merged ? placed.material.page : placed.material.id);
    }
    sortUnique(draws);
    const auto sameTexture = [](const auto& a, const auto& b) {
        return std::get<0>(a) == std::get<0>(b) && std::get<2>(a) == std::get<2>(b);
    };
    return {static_cast<std::uint32_t>(draws.size()),
            static_cast<std::uint32_t>(std::ranges::unique(draws, sameTexture).begin() - draws.begin())};
}

} // namespace wadwright
