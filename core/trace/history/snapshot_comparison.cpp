#include "core/trace/history/snapshot_comparison.h"

#include <algorithm>
#include <unordered_map>

namespace wadwright {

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
                 old.at != entity.at || old.slot != entity.slot || old.model != entity.model)
            changes.push_back({old, entity});
    }
    for (const auto& [id, entity] : earlier)
        changes.push_back({*entity, std::nullopt});
    std::ranges::sort(changes, {}, [](const EntityChange& change) { return change.afterOrBefore().id; });
    return changes;
}

std::vector<SlotMove> movesBetween(const FrameSnapshot& before, const FrameSnapshot& after) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> singleMoves;
    for (const auto& [old, now] : compareSnapshots(before, after))
        if (old && now && old->slot && now->slot && old->slot != now->slot)
            singleMoves.emplace_back(*old->slot, *now->slot);
    std::ranges::sort(singleMoves);
    std::vector<SlotMove> moves;
    for (const auto& [from, to] : singleMoves) {
        if (moves.empty() || moves.back().from.end() != from || moves.back().to + moves.back().from.count != to)
            moves.push_back({{from, 0}, to});
        ++moves.back().from.count;
    }
    return moves;
}

} // namespace wadwright
