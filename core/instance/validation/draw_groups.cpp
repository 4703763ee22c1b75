#include "core/instance/validation/draw_groups.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace wadwright {

std::vector<DrawGroup> groupDraws(std::span<const DrawCall> draws) {
    const auto hasEarlierSlots = [](const DrawCall* a, const DrawCall* b) {
        const auto keyOf = [](const DrawCall* draw) {
            return std::tie(draw->instances, draw->model, draw->pass, draw->mesh, draw->slots);
        };
        return keyOf(a) < keyOf(b);
    };
    // For the first draw of some slots, this counts the later ones that have another parent.
    std::map<const DrawCall*, std::uint32_t, decltype(hasEarlierSlots)> otherParents;
    std::map<std::tuple<BufferId, Label, Label, std::uint32_t>, std::size_t> groupIndices;
    std::vector<DrawGroup> groups;
    for (const DrawCall& draw : draws) {
        if (!draw.isInstanced() || draw.instances.count == 0)
            continue;
        const auto [original, isNew] = otherParents.try_emplace(&draw, 0);
        const bool isRepeat = !isNew && original->first->parent == draw.parent;
        const std::uint32_t repetition = isNew || isRepeat ? 0 : ++original->second;
        const std::size_t index =
            groupIndices.try_emplace({draw.instances.buffer, draw.pass, draw.mesh, repetition}, groups.size())
                .first->second;
        if (index == groups.size())
            groups.push_back({draw.instances.buffer, draw.pass.empty()});
        (isRepeat ? groups[index].repeats : groups[index].draws).push_back(&draw);
    }
    for (DrawGroup& group : groups)
        std::ranges::stable_sort(
            group.draws, {}, [](const DrawCall* draw) { return std::pair(draw->instancing, draw->instances.first); });
    std::ranges::stable_partition(groups, &DrawGroup::isMainPass);
    return groups;
}

} // namespace wadwright
