#include "core/trace/history/snapshot_comparison.h"

#include <algorithm>
#include <unordered_map>

namespace wadwright {

std::optional<float> scaleFactorOf(const LiveEntity& before, const LiveEntity& after) {
    const float factor = after.drawnScale / before.drawnScale;
    return std::isnormal(factor) && std::abs(factor - 1) > 0.001F ? std::optional(factor) : std::nullopt;
}

std::vector<EntityChange> compareSnapshots(const FrameSnapshot& before, const FrameSnapshot& after) {
    std::unordered_map<EntityId, const LiveEntity*> earlier(before.entities.size());
    for (const LiveEntity& entity : before.entities)
        earlier[entity.id] = &entity;
    std::vector<EntityChange> changes;
    for (const LiveEntity& entity : after.entities) {
        const auto found = earlier.extract(entity.id);
        if (!found)
            changes.push_back({std::nullopt, entity});
        else if (const LiveEntity& old = *found.mapped();
                 old.at != entity.at || old.slot != entity.slot || old.buffer != entity.buffer ||
                 old.model != entity.model || old.isHidden != entity.isHidden || old.rotation != entity.rotation ||
                 old.scale != entity.scale || scaleFactorOf(old, entity))
            changes.push_back({old, entity});
    }
    for (const auto& [id, entity] : earlier)
        changes.push_back({*entity, std::nullopt});
    std::ranges::sort(changes, {}, [](const EntityChange& change) { return change.afterOrBefore().id; });
    return changes;
}

std::vector<SlotMove> movesBetween(const FrameSnapshot& before, const FrameSnapshot& after) {
    std::vector<std::tuple<BufferId, std::uint32_t, std::uint32_t>> singleMoves;
    for (const auto& [old, now] : compareSnapshots(before, after))
        if (old && now && old->slot && now->slot && old->slot != now->slot && old->buffer == now->buffer)
            singleMoves.emplace_back(now->buffer, *old->slot, *now->slot);
    std::ranges::sort(singleMoves);
    std::vector<SlotMove> moves;
    for (const auto& [buffer, from, to] : singleMoves) {
        if (moves.empty() || moves.back().buffer != buffer || moves.back().from.end() != from ||
            moves.back().to + moves.back().from.count != to)
            moves.push_back({{from, 0}, to, buffer});
        ++moves.back().from.count;
    }
    return moves;
}

} // namespace wadwright
