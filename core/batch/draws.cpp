#include "core/batch/draws.h"

#include "core/base/box.h"

#include <glm/geometric.hpp>

#include <ranges>
#include <tuple>

namespace wadwright {
namespace {

/// The largest gap, in indices, over which two ranges are merged into one draw. On a software driver, drawing this many
/// hidden indices costs about as much as one more draw call.
constexpr std::uint32_t maxMergedGap = 192;

struct BatchPart {
    std::uint32_t batch = 0;
    Range indices;               ///< The range is relative to the batch.
    std::uint32_t rank = 0;      ///< The near-to-far position of its nearest sector.
    std::uint32_t batchRank = 0; ///< The near-to-far position of its batch's nearest sector.
    Material material;
};

std::vector<BatchPart> mergeNearbyParts(std::vector<BatchPart> parts) {
    std::ranges::sort(parts, {}, [](const BatchPart& part) { return std::pair(part.batch, part.indices.first); });
    std::vector<BatchPart> result;
    for (const BatchPart& part : parts) {
        if (result.empty() || result.back().batch != part.batch ||
            part.indices.first > result.back().indices.end() + maxMergedGap) {
            result.push_back(part);
            continue;
        }
        result.back().indices.count = part.indices.end() - result.back().indices.first;
        result.back().rank = std::min(result.back().rank, part.rank);
    }
    return result;
}

} // namespace

std::vector<Draw> allDraws(const Batcher& batcher) {
    std::vector<Draw> draws;
    for (const Batch& batch : batcher.batches())
        draws.push_back({batch.id, batch.material, batch.baseVertex, batch.indices, batch.triangles});
    std::ranges::stable_sort(draws, {}, [](const Draw& draw) { return draw.material.blend; });
    return draws;
}

std::vector<Draw> drawsOfSectors(const Batcher& batcher, std::span<const std::uint32_t> sectors) {
    std::vector<BatchPart> parts;
    for (std::uint32_t rank = 0; rank < sectors.size(); ++rank)
        batcher.forEachSurfaceIn(sectors[rank], [&](const Placement& placed) {
            parts.push_back(
                {.batch = placed.batch, .indices = placed.indices, .rank = rank, .material = placed.material});
        });
    parts = mergeNearbyParts(std::move(parts));

    // The parts of one batch are kept together, so that its texture is bound only once.
    for (const auto batchParts : parts | std::views::chunk_by([](auto& a, auto& b) { return a.batch == b.batch; })) {
        const std::uint32_t nearest = std::ranges::min(batchParts, {}, &BatchPart::rank).rank;
        for (BatchPart& part : batchParts)
            part.batchRank = nearest;
    }
    std::ranges::stable_sort(parts, {}, [](const BatchPart& part) {
        return std::tuple(part.material.blend, part.batchRank, part.batch, part.rank);
    });

    std::vector<Draw> draws;
    draws.reserve(parts.size());
    for (const BatchPart& part : parts)
        draws.push_back({.batch = part.batch,
                         .material = part.material,
                         .baseVertex = batcher.vertices().base(part.batch),
                         .indices = part.indices.shifted(batcher.indices().base(part.batch)),
                         .triangles = batcher.indices().ranges(part.batch).usedWithin(part.indices) / 3});
    return draws;
}

std::vector<Draw> translucentDraws(const Batcher& batcher, std::span<const std::uint32_t> sectors, glm::vec3 eye) {
    std::vector<std::tuple<float, SurfaceId, const Placement*>> order;
    const auto add = [&](const Placement& placed) {
        if (placed.material.blend != Blend::Translucent)
            return;
        Box3 box;
        for (const LevelVertex& vertex : batcher.vertices().read(placed.batch, placed.vertices))
            box.add(vertex.position);
        order.emplace_back(-glm::distance(box.centre(), eye), placed.id, &placed);
    };
    for (const std::uint32_t sector : sectors)
        batcher.forEachSurfaceIn(sector, add);
    std::ranges::sort(order);

    std::vector<Draw> draws;
    for (const Placement* placed : order | std::views::elements<2>) {
        const Range indices = placed->indices.shifted(batcher.indices().base(placed->batch));
        if (draws.empty() || draws.back().batch != placed->batch || draws.back().indices.end() != indices.first)
            draws.push_back(
                {placed->batch, placed->material, batcher.vertices().base(placed->batch), {indices.first, 0}});
        draws.back().indices.count += indices.count;
        draws.back().triangles += indices.count / 3;
    }
    return draws;
}

} // namespace wadwright
