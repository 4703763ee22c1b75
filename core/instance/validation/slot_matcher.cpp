#include "core/instance/validation/slot_matcher.h"

#include <utility>

namespace wadwright {
namespace {

std::vector<LiveEntity> killedEntitiesOf(const Roster& roster) {
    std::vector<LiveEntity> killed;
    for (const Roster::Change& change : roster.changes())
        if (change.op == EventKind::Kill)
            killed.push_back(change.entity);
    return killed;
}

} // namespace

SlotMatcher::SlotMatcher(const ValidationInput& frame)
    : m_frame(frame), m_entities(frame.entities()), m_finder(m_entities, frame.options.match),
      m_killed(killedEntitiesOf(frame.state.roster())), m_killedFinder(m_killed, frame.options.match),
      m_slotByEntity(m_entities.size()) {}

bool SlotMatcher::holdsKilledEntity(const DrawnSlot& slot) {
    const LiveEntity& entity = m_entities[slot.entity];
    if (m_killed.empty() || !entity.previousAt || m_frame.options.match.isInterpolated)
        return false;
    const DrawnPosition position = positionOf(slot);
    if (isAt(position, entity.at, m_frame.options.match))
        return false;
    const BufferTraffic* traffic = m_frame.state.effects().trafficOf(slot.draw->instances.buffer);
    return !(traffic && traffic->written.contains(slot.slot)) && entity.slot != slot.slot &&
           m_killedFinder.find({.position = position, .model = entity.model, .followsWay = false});
}

glm::mat3 SlotMatcher::axesOf(const DrawnSlot& slot) const {
    const glm::mat3 axes(matrixOf(slot));
    return slot.draw->parent ? glm::mat3(*slot.draw->parent) * axes : axes;
}

bool SlotMatcher::matchesRotationAndScale(const DrawnSlot& slot, const LiveEntity& entity) const {
    return !entity.isHidden &&
           ((!entity.rotation && !entity.scale) || hasAxesOf(axesOf(slot), entity, m_frame.options.match));
}

bool SlotMatcher::matches(const DrawnSlot& slot, const LiveEntity& entity) const {
    const MatchRules& rules = m_frame.options.match;
    const DrawnPosition position = positionOf(slot);
    return entity.model == slot.draw->model &&
           (position.point == entity.at || isAt(position, entity.at, rules) || isOnTheWay(position, entity, rules)) &&
           matchesRotationAndScale(slot, entity);
}

void SlotMatcher::take(DrawnSlot& slot, std::uint32_t entity) {
    m_finder.take(entity);
    m_slotByEntity[entity] = &slot;
    slot.entity = entity;
}

bool SlotMatcher::takeNearest(DrawnSlot& slot) {
    const auto found = m_finder.find(
        {.position = positionOf(slot),
         .model = slot.draw->model,
         .skipsTaken = true,
         .accepts = [this, &slot](std::uint32_t entity) { return matchesRotationAndScale(slot, m_entities[entity]); }});
    if (found)
        take(slot, *found);
    return found.has_value();
}

std::vector<DrawnSlot*> SlotMatcher::matchGreedily(std::span<DrawnSlot> slots) {
    // Exact matches come first, so that a slot that is only close to an entity cannot take it from another slot.
    std::vector<DrawnSlot*> unmatched;
    for (DrawnSlot& slot : slots) {
        if (slot.entity != DrawnSlot::noEntity)
            continue;
        if (const auto found = m_finder.findExactly(positionOf(slot).point, slot.draw->model);
            found && matchesRotationAndScale(slot, m_entities[*found]))
            take(slot, *found);
        else
            unmatched.push_back(&slot);
    }
    std::erase_if(unmatched, [this](DrawnSlot* slot) { return takeNearest(*slot); });
    return unmatched;
}

void SlotMatcher::reassign(DrawnSlot& slot, std::vector<std::uint32_t>& reached, std::int64_t& budget) {
    // This is a breadth-first search for an augmenting path. Entities that led nowhere stay marked for later searches.
    const std::size_t firstReached = reached.size();
    DrawnSlot* from = &slot;
    for (std::size_t next = firstReached; budget > 0; from = m_slotByEntity[reached[next++]]) {
        const auto untaken = m_finder.find(
            {.position = positionOf(*from), .model = from->draw->model, .accepts = [&](std::uint32_t entity) {
                 --budget;
                 if (m_reachedFrom[entity] || !matchesRotationAndScale(*from, m_entities[entity]))
                     return false;
                 if (!m_finder.isTaken(entity))
                     return true;
                 m_reachedFrom[entity] = from;
                 reached.push_back(entity);
                 return false;
             }});
        if (untaken) {
            for (std::uint32_t entity = *untaken; entity != DrawnSlot::noEntity;) {
                const std::uint32_t released = from->entity;
                take(*from, entity);
                entity = released;
                from = released == DrawnSlot::noEntity ? nullptr : m_reachedFrom[released];
            }
            for (; reached.size() > firstReached; reached.pop_back())
                m_reachedFrom[reached.back()] = nullptr;
            return;
        }
        if (next == reached.size())
            return;
    }
}

void SlotMatcher::match(std::span<DrawnSlot> slots) {
    m_finder.releaseAll();
    std::size_t guessed = 0;
    for (DrawnSlot& slot : slots) {
        const std::uint32_t guess = std::exchange(slot.entity, DrawnSlot::noEntity);
        if (guess < m_entities.size() && !m_finder.isTaken(guess) && matches(slot, m_entities[guess])) {
            take(slot, guess);
            ++guessed;
        }
    }
    if (guessed == slots.size())
        return;
    std::vector<DrawnSlot*> unmatched = matchGreedily(slots);
    if (guessed > 0 && !unmatched.empty()) {
        // Which slot gets the blame must depend on this frame alone, so the guesses are dropped.
        m_finder.releaseAll();
        for (DrawnSlot& slot : slots)
            slot.entity = DrawnSlot::noEntity;
        unmatched = matchGreedily(slots);
    }
    if (unmatched.empty())
        return;

    m_reachedFrom.resize(m_entities.size());
    std::vector<std::uint32_t> reached;
    std::int64_t budget = 100'000 + 32 * std::ssize(slots);
    for (DrawnSlot* slot : unmatched)
        reassign(*slot, reached, budget);
    for (const std::uint32_t entity : reached)
        m_reachedFrom[entity] = nullptr;
}

} // namespace wadwright
