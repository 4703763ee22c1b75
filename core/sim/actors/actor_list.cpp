#include "core/sim/actors/actor_list.h"

#include "core/base/sorted.h"
#include "core/sim/actors/monster_ai.h"

#include <glm/trigonometric.hpp>

namespace wadwright {
namespace {

glm::mat4 matrixOf(const Actor& actor, const Map& map) {
    const float cosine = std::cos(glm::radians(actor.angle));
    const float sine = std::sin(glm::radians(actor.angle));
    return {{cosine, sine, 0, 0}, {0 - sine, cosine, 0, 0}, {0, 0, 1, 0}, {actor.placement.feet(map), 1}};
}

GameEvent spawnEventOf(const Actor& actor, const Map& map) {
    return {EventKind::Spawn, actor.id, actor.placement.feet(map), actor.model, actor.kind};
}

class Stopwatch {
public:
    /// Adds the stopwatch's lifetime to `total`. It does nothing if `total` is null.
    explicit Stopwatch(std::chrono::steady_clock::duration* total) : m_total(total) {
        if (m_total)
            *m_total -= std::chrono::steady_clock::now().time_since_epoch();
    }
    Stopwatch(const Stopwatch&) = delete;
    Stopwatch& operator=(const Stopwatch&) = delete;
    ~Stopwatch() {
        if (m_total)
            *m_total += std::chrono::steady_clock::now().time_since_epoch();
    }

private:
    std::chrono::steady_clock::duration* m_total;
};

} // namespace

auto ActorList::recordCall(const GameEvent& event, const auto& call) {
    if (m_observer)
        m_events.push_back(event);
    const Stopwatch watch(m_observer ? &m_layoutTime : nullptr);
    return call();
}

Handle ActorList::spawn(const Actor& actor, const Map& map) {
    Actor spawned = actor;
    spawned.id = ++m_lastId;
    spawned.playing = spawned.previous = {ClipRole::Idle, m_tic};
    return add(spawned, map);
}

Handle ActorList::add(const Actor& actor, const Map& map) {
    const glm::mat4 matrix = matrixOf(actor, map);
    const Handle handle =
        recordCall(spawnEventOf(actor, map), [&] { return m_layout->spawn(actor.model, actor.kind, matrix); });
    m_handles[actor.id] = handle;
    if (handle.index >= m_actors.size())
        m_actors.resize(std::size_t{handle.index} + 1);
    m_actors[handle.index] = {handle, actor};
    m_isEnemy.resize(m_actors.size());
    m_isEnemy[handle.index] = actor.isEnemy ? 1 : 0;
    m_grid.insert(handle.index, actor.placement.position);
    if (actor.playing.role == ClipRole::Death)
        m_dying.push_back(handle);
    ++m_revision;
    return handle;
}

bool ActorList::kill(Handle handle) {
    if (const Actor* found = find(handle); !found || !found->isAlive())
        return false;
    m_actors[handle.index]->actor.play(ClipRole::Death, m_tic);
    m_dying.push_back(handle);
    ++m_revision;
    return true;
}

void ActorList::removeEntry(Handle handle) {
    const EntityId id = m_actors[handle.index]->actor.id;
    recordCall({EventKind::Kill, id}, [&] { m_layout->kill(handle).value(); });
    m_handles.erase(id);
    m_grid.remove(handle.index, m_actors[handle.index]->actor.placement.position);
    m_isEnemy[handle.index] = 0;
    m_actors[handle.index].reset();
    ++m_revision;
}

void ActorList::remove(Handle handle) {
    std::erase(m_dying, handle);
    removeEntry(handle);
}

void ActorList::moveMatrix(const Entry& entry, const Map& map) {
    const glm::mat4 matrix = matrixOf(entry.actor, map);
    recordCall({EventKind::Move, entry.actor.id, matrix[3]}, [&] { m_layout->move(entry.handle, matrix).value(); });
}

void ActorList::relocate(Handle handle, const ThingPlacement& placement, float angle, const Map& map) {
    Entry& entry = *m_actors[handle.index];
    m_grid.move(handle.index, entry.actor.placement.position, placement.position);
    entry.actor.placement = placement;
    entry.actor.angle = entry.actor.heading = angle;
    moveMatrix(entry, map);
    ++m_revision;
}

void ActorList::removeDyingIf(const auto& shouldRemove) {
    std::erase_if(m_dying, [&](Handle handle) {
        if (!shouldRemove(m_actors[handle.index]->actor))
            return false;
        removeEntry(handle);
        return true;
    });
}

void ActorList::removeDying() {
    removeDyingIf([](const Actor&) { return true; });
}

void ActorList::clear() {
    recordCall({EventKind::Room}, [&] { m_layout->clear(); });
    m_handles.clear();
    m_actors.clear();
    m_isEnemy.clear();
    m_grid = {};
    m_dying.clear();
    ++m_revision;
}

void ActorList::setLayout(std::unique_ptr<Layout> layout, const Map& map) {
    std::vector<Actor> actors;
    forEach([&](Handle, const Actor& actor) { actors.push_back(actor); });
    std::ranges::stable_sort(actors, {}, &Actor::model);
    m_layout = std::move(layout);
    clear();
    for (const Actor& actor : actors)
        add(actor, map);
}

void ActorList::tick() {
    ++m_tic;
    removeDyingIf([this](const Actor& actor) { return m_tic - actor.playing.start >= actor.ticsOf(ClipRole::Death); });
}

void ActorList::startOrdering() {
    const Stopwatch watch(m_observer ? &m_layoutTime : nullptr);
    m_layout->startOrdering();
}

void ActorList::act(MonsterAi& ai, glm::dvec3 player, const Map& map) {
    for (std::uint32_t index = 0; index < m_isEnemy.size(); ++index) {
        if (m_isEnemy[index] == 0)
            continue;
        Entry& entry = *m_actors[index];
        const glm::dvec2 from = entry.actor.placement.position;
        if (entry.actor.isAlive() && ai.act(entry.actor, m_tic, player)) {
            m_grid.move(index, from, entry.actor.placement.position);
            moveMatrix(entry, map);
        }
    }
}

std::vector<Handle> ActorList::around(std::span<const Box2> boxes) const {
    std::vector<std::uint32_t> indices;
    for (const Box2& box : boxes) {
        indices.append_range(m_grid.around(box));
        if (indices.size() > 2 * m_actors.size())
            sortUnique(indices);
    }
    sortUnique(indices);
    return indices | std::views::transform([this](std::uint32_t index) { return m_actors[index]->handle; }) |
           std::ranges::to<std::vector>();
}

std::vector<Handle> ActorList::livingEnemies() const {
    std::vector<Handle> handles;
    forEach([&](Handle handle, const Actor& actor) {
        if (actor.isAlive())
            handles.push_back(handle);
    });
    return handles;
}

void ActorList::updateFromMap(const Map& map, const SectorGeometry& geometry, std::span<const SectorId> sectors) {
    const auto boundsOf = [&](SectorId sector) { return geometry.shape(sector).bounds; };
    for (const Handle handle : around(sectors | std::views::transform(boundsOf) | std::ranges::to<std::vector>()))
        if (const Entry& entry = *m_actors[handle.index]; std::ranges::contains(sectors, entry.actor.placement.sector))
            moveMatrix(entry, map);
}

void ActorList::endFrame() {
    {
        const Stopwatch watch(m_observer ? &m_layoutTime : nullptr);
        m_layout->endFrame();
    }
    const std::chrono::duration<double, std::milli> time = std::exchange(m_layoutTime, {});
    if (!m_events.empty())
        m_observer(*m_layout, std::exchange(m_events, {}), time.count());
}

void ActorList::observe(Observer observer, const Map& map) {
    m_observer = std::move(observer);
    m_events.clear();
    if (!m_observer)
        return;
    m_events.push_back({EventKind::Floor});
    forEach([&](Handle, const Actor& actor) { m_events.push_back(spawnEventOf(actor, map)); });
    endFrame();
}

std::optional<Handle> ActorList::handleOf(EntityId id) const {
    const auto found = m_handles.find(id);
    return found == m_handles.end() ? std::nullopt : std::optional(found->second);
}

const Actor* ActorList::find(Handle handle) const {
    if (handle.index >= m_actors.size() || !m_actors[handle.index] || m_actors[handle.index]->handle != handle)
        return nullptr;
    return &m_actors[handle.index]->actor;
}

} // namespace wadwright
