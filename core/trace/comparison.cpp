#include "core/trace/comparison.h"

#include "core/instance/layout_recorder.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace wadwright {
namespace {

/// Counts the matrices that change slots, by looking only at the slots that were written.
class MoveCounter {
public:
    std::uint64_t count(const Layout& layout) {
        std::uint64_t moved = 0;
        for (const Range written : layout.matrices().view().catchUp(m_cursor)) {
            for (std::uint32_t slot = written.first; slot < written.end(); ++slot) {
                const auto owner = layout.ownerOf(slot);
                if (!owner)
                    continue;
                m_places.resize(std::max<std::size_t>(m_places.size(), owner->index + 1));
                const Place last = std::exchange(m_places[owner->index], {*owner, slot});
                moved += last.owner == *owner && last.slot != slot ? 1 : 0;
            }
        }
        return moved;
    }

private:
    struct Place {
        Handle owner;
        std::uint32_t slot = 0;
    };

    WriteCursor m_cursor;
    std::vector<Place> m_places; ///< By the handle's index.
};

} // namespace

std::vector<EntityChange> compareMoments(const Moment& before, const Moment& after) {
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
    std::ranges::sort(changes, {}, [](const EntityChange& change) { return change.either().id; });
    return changes;
}

std::vector<SlotMove> movesBetween(const Moment& before, const Moment& after) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> single;
    for (const auto& [old, now] : compareMoments(before, after))
        if (old && now && old->slot && now->slot && old->slot != now->slot)
            single.emplace_back(*old->slot, *now->slot);
    std::ranges::sort(single);
    std::vector<SlotMove> moves;
    for (const auto& [from, to] : single) {
        if (moves.empty() || moves.back().from.end() != from || moves.back().to + moves.back().from.count != to)
            moves.push_back({{from, 0}, to});
        ++moves.back().from.count;
    }
    return moves;
}

Result<LayoutTrial> tryLayout(const History::Snapshot& history, LayoutKind kind, const std::stop_token& stop) {
    const auto layout = makeLayout(kind);
    Replay replay(*layout);
    LayoutRecorder recorder;
    MoveCounter moves;
    Validator validator(history.header().bounds);
    LayoutTrial trial{kind};
    const auto played = history.forEachFrame([&](const FrameRecord& stored) -> Result<> {
        if (stop.stop_requested())
            return fail("cancelled");
        FrameRecord frame{stored.number, stored.events};
        const FrameCost cost = replay.play(frame.events);
        trial.cost.milliseconds += cost.milliseconds;
        trial.cost.bytesUploaded += cost.bytesUploaded;
        trial.matricesMoved += moves.count(*layout);
        recorder.record(*layout, frame);
        const FaultCounts counts = validator.check(frame, {}).counts;
        trial.faults += std::reduce(counts.begin(), counts.end());
        if (trial.faults > 0 && !trial.firstBadFrame)
            trial.firstBadFrame = frame.number;
        return {};
    });
    if (played && !validator.hadEvent())
        return fail("there are no events to replay");
    return played.transform([&] { return trial; });
}

} // namespace wadwright
