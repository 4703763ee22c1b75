#include "core/instance/validation/episode_tracker.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <utility>

namespace wadwright {
namespace {

/// Returns whether a kind is one of the faults of a draw's range or of a drawn slot, or an entity that is not drawn.
bool isSlotFault(FaultKind kind) {
    return kind <= FaultKind::NotDrawn;
}

/// All the kinds that a wrong offset can cause map to RangePastEnd, and the others map to themselves.
FaultKind familyOf(FaultKind kind) {
    using enum FaultKind;
    return (isSlotFault(kind) && kind != NotDrawn) || kind == UnallocatedRead ? RangePastEnd : kind;
}

bool isRead(const ValidationInput& frame, BufferId buffer) {
    return std::ranges::any_of(frame.draws(), [buffer](const DrawCall& draw) {
        return (draw.isInstanced() && draw.instances.buffer == buffer) ||
               (draw.vertices && draw.vertices->buffer == buffer) || (draw.indices && draw.indices->buffer == buffer) ||
               (draw.joints && draw.joints->buffer == buffer);
    });
}

template <class Item>
void insertSorted(std::vector<Item>& items, Item item) {
    if (const auto place = std::ranges::lower_bound(items, item); place == items.end() || *place != item)
        items.insert(place, item);
}

void addToEpisode(Episode& episode, const Fault& fault) {
    episode.kinds.set(static_cast<std::size_t>(fault.kind));
    if (fault.model != noModel)
        insertSorted(episode.models, fault.model);
    if (fault.entity && episode.entities.size() < Episode::maxEntities)
        insertSorted(episode.entities, *fault.entity);
}

} // namespace

EpisodeTracker::KeyedFaults EpisodeTracker::keysOf(const ValidationInput& frame, const Verdict& verdict,
                                                   const FirstFaults& firstFaults) {
    KeyedFaults keyed;
    const auto staleBefore = std::exchange(m_staleSlots, {});
    const std::vector<const Roster::Change*> changes = changesBehindStaleSlots(frame, verdict.faults);
    for (const auto& [fault, change] : std::views::zip(verdict.faults, changes)) {
        FaultKey& key = keyed.emplace_back(FaultKey::of(fault), &fault).first;
        if (fault.kind != FaultKind::StaleSlot)
            continue;
        if (const auto before = staleBefore.find({fault.buffer, *fault.slot}); before != staleBefore.end())
            key.staleBy = before->second;
        else if (change)
            key.staleBy = change->endsEntity() ? EventKind::Kill : EventKind::Move;
        if (key.staleBy)
            m_staleSlots[{fault.buffer, *fault.slot}] = *key.staleBy;
    }
    for (const auto& [key, fault] : firstFaults)
        if (verdict.counts[static_cast<std::size_t>(key.kind)] > Verdict::mostListedOfAKind &&
            key.kind != FaultKind::NotDrawn)
            keyed.emplace_back(key, &fault);

    // An entity that is missing because of a bad slot belongs to the episode of that slot.
    std::map<ModelId, FaultKey> badSlots;
    for (const auto& [key, fault] : keyed) {
        if (familyOf(fault->kind) != FaultKind::RangePastEnd ||
            frame.buffer(fault->buffer).settings.kind != BufferKind::Instance)
            continue;
        badSlots.try_emplace(fault->model, key);
        if (const LiveEntity* entity =
                fault->entity ? frame.state.roster().find({*fault->entity, fault->hasUnsignedId}) : nullptr)
            badSlots.try_emplace(entity->model, key);
    }
    for (auto& [key, fault] : keyed)
        if (const auto cause = badSlots.find(fault->model);
            fault->kind == FaultKind::NotDrawn && cause != badSlots.end())
            key = cause->second;
    return keyed;
}

EpisodeTracker::Active* EpisodeTracker::similarEpisode(const ValidationInput& frame, const FaultKey& key,
                                                       const Fault& fault) {
    for (Active& active : m_active) {
        // With double buffering, one bug shows in another buffer in each frame.
        const bool mayHaveChangedBuffer = std::ranges::binary_search(active.episode.models, fault.model);
        const auto isAlike = [&](const FaultKey& other) {
            return other.kind == key.kind &&
                   (other.buffer == key.buffer
                        ? other.model == key.model
                        : mayHaveChangedBuffer && !isRead(frame, other.buffer) &&
                              frame.buffer(other.buffer).settings.kind == frame.buffer(key.buffer).settings.kind);
        };
        const auto hasStaleSlotsBy = [&](EventKind op) {
            return std::ranges::contains(active.keys, op, &FaultKey::staleBy);
        };
        const bool hasOtherCause =
            active.cause == Explanation::Cause::Other && key.staleBy && !hasStaleSlotsBy(*key.staleBy);
        if (!hasOtherCause && std::ranges::any_of(active.keys, isAlike))
            return &active;
    }
    return nullptr;
}

void EpisodeTracker::addCause(const ValidationInput& frame, const Fault& first, Explanation explanation,
                              const std::set<FaultKey>& keys) {
    using enum Explanation::Cause;
    // While offsets are wrong, every spawn and kill puts other matrices in the wrong ranges.
    const bool followsFromOffsets =
        explanation.cause == Unknown && isSlotFault(first.kind) && first.kind != FaultKind::BadMatrix &&
        std::ranges::any_of(frame.record.events, [](const GameEvent& event) { return event.op != EventKind::Move; });
    const auto ongoing = std::ranges::find_if(m_active, [&](const Active& active) {
        if (active.episode.buffer != first.buffer)
            return false;
        if (active.cause == StaleOffsets)
            return explanation.cause == StaleOffsets || (followsFromOffsets && active.continues);
        return active.cause == Swap && explanation.cause == Swap;
    });
    if (ongoing == m_active.end()) {
        m_active.push_back({{.serial = m_nextSerial++,
                             .firstFrame = first.frame,
                             .explanation = std::move(explanation.text),
                             .buffer = first.buffer},
                            keys,
                            explanation.cause,
                            true});
        // A stale-slot fault names no entity. The frame's killed entities are added, so that a filter by id finds it.
        std::vector<EntityId>& entities = m_active.back().episode.entities;
        for (const Roster::Change& change : frame.state.roster().changes())
            if (isSlotFault(first.kind) && change.op == EventKind::Kill && entities.size() < Episode::maxEntities / 2)
                insertSorted(entities, change.entity.id);
        return;
    }
    ongoing->keys.insert(keys.begin(), keys.end());
    ongoing->continues = true;
}

std::vector<Episode> EpisodeTracker::update(const ValidationInput& frame, const Verdict& verdict,
                                            const FirstFaults& firstFaults, bool knowsPreviousFrame) {
    if (firstFaults.empty()) {
        endAll();
        return {};
    }
    const KeyedFaults keyed = keysOf(frame, verdict, firstFaults);

    // A fault continues the episode that has its key or a similar one. The other faults are grouped by cause, and begin
    // new episodes.
    const auto indexKeys = [this] {
        std::map<FaultKey, Active*> owners;
        for (Active& active : m_active)
            for (const FaultKey& key : active.keys)
                owners.try_emplace(key, &active);
        return owners;
    };
    for (Active& active : m_active)
        active.continues = false;
    struct Cause {
        std::vector<Fault> faults;
        std::set<FaultKey> keys;
    };
    std::vector<Cause> causes;
    std::map<std::pair<FaultKind, BufferId>, std::size_t> causeIndices;
    auto owners = indexKeys();
    for (const auto& [key, fault] : keyed)
        if (const auto owner = owners.find(key); owner != owners.end())
            owner->second->continues = true;
    for (const auto& [key, fault] : keyed) {
        const auto [owner, isNew] = owners.try_emplace(key);
        owner->second = isNew ? similarEpisode(frame, key, *fault) : owner->second;
        if (owner->second) {
            owner->second->keys.insert(key);
            owner->second->continues = true;
            continue;
        }
        // A mesh's vertices and indices are in two buffers, but they are allocated and uploaded together.
        const BufferKind kind = frame.buffer(key.buffer).settings.kind;
        const BufferId buffer = kind == BufferKind::Vertex || kind == BufferKind::Index ? ~BufferId{0} : key.buffer;
        const std::size_t index = causeIndices.try_emplace({familyOf(key.kind), buffer}, causes.size()).first->second;
        causes.resize(std::max(causes.size(), index + 1));
        causes[index].faults.push_back(*fault);
        causes[index].keys.insert(key);
    }
    const std::size_t earlier = m_active.size();
    for (const Cause& cause : causes)
        addCause(frame, cause.faults.front(), explainFaults(frame, cause.faults, verdict.faults, knowsPreviousFrame),
                 cause.keys);
    if (m_active.size() > earlier && firstFaults.size() == 1 &&
        firstFaults.begin()->first.kind == FaultKind::NotDrawn && m_active.back().cause == Explanation::Cause::Unknown)
        m_active.back().episode.explanation += cullingAdvice(frame);

    // An episode ends in the first frame that has none of its faults.
    std::erase_if(m_active, [](const Active& active) { return !active.continues; });
    owners = indexKeys();
    for (const auto& [key, fault] : keyed)
        addToEpisode(owners.find(key)->second->episode, *fault);
    std::vector<Episode> episodes;
    episodes.reserve(m_active.size());
    for (Active& active : m_active) {
        active.episode.lastFrame = frame.record.number;
        ++active.episode.frames;
        episodes.push_back(active.episode);
    }
    return episodes;
}

} // namespace wadwright
