#include "core/sim/population.h"

#include "core/sim/enemy_minds.h"

#include <glm/ext/matrix_transform.hpp>

namespace wadwright {
namespace {

glm::mat4 matrixOf(const Actor& actor, const Map& map) {
    return glm::rotate(glm::translate(glm::mat4(1), actor.footing.feet(map)), glm::radians(actor.angle), {0, 0, 1});
}

} // namespace

Handle Population::spawn(const Actor& actor, const Map& map) {
    Actor born = actor;
    born.playing = born.before = {ClipRole::Idle, m_tic};
    return add(born, map);
}

Handle Population::add(const Actor& actor, const Map& map) {
    const Handle handle = m_layout->spawn(actor.model, actor.kind, matrixOf(actor, map));
    if (handle.index >= m_actors.size())
        m_actors.resize(std::size_t{handle.index} + 1);
    m_actors[handle.index] = {handle, actor};
    if (actor.playing.role == ClipRole::Death)
        m_dying.push_back(handle);
    ++m_revision;
    return handle;
}

bool Population::kill(Handle handle) {
    if (const Actor* found = find(handle); !found || !found->isAlive())
        return false;
    m_actors[handle.index]->actor.play(ClipRole::Death, m_tic);
    m_dying.push_back(handle);
    ++m_revision;
    return true;
}

void Population::removeDyingIf(const auto& isOver) {
    std::erase_if(m_dying, [&](Handle handle) {
        if (!isOver(m_actors[handle.index]->actor))
            return false;
        m_layout->kill(handle).value();
        m_actors[handle.index].reset();
        ++m_revision;
        return true;
    });
}

void Population::removeDying() {
    removeDyingIf([](const Actor&) { return true; });
}

void Population::clear() {
    m_layout->clear();
    m_actors.clear();
    m_dying.clear();
    ++m_revision;
}

void Population::setLayout(std::unique_ptr<Layout> layout, const Map& map) {
    std::vector<Actor> actors;
    forEach([&](Handle, const Actor& actor) { actors.push_back(actor); });
    std::ranges::stable_sort(actors, {}, &Actor::model);
    m_layout = std::move(layout);
    clear();
    for (const Actor& actor : actors)
        add(actor, map);
}

void Population::tick() {
    ++m_tic;
    removeDyingIf([this](const Actor& actor) { return m_tic - actor.playing.start >= actor.ticsOf(ClipRole::Death); });
}

void Population::act(EnemyMinds& minds, glm::dvec3 player, const Map& map) {
    for (auto& entry : m_actors)
        if (entry && entry->actor.isAlive() && minds.act(entry->actor, m_tic, player))
            m_layout->move(entry->handle, matrixOf(entry->actor, map)).value();
}

std::vector<Handle> Population::livingEnemies() const {
    std::vector<Handle> handles;
    forEach([&](Handle handle, const Actor& actor) {
        if (actor.isAlive())
            handles.push_back(handle);
    });
    return handles;
}

void Population::follow(const Map& map, std::span<const SectorId> sectors) {
    if (sectors.empty())
        return;
    forEach([&](Handle handle, const Actor& actor) {
        if (std::ranges::contains(sectors, actor.footing.sector))
            m_layout->move(handle, matrixOf(actor, map)).value();
    });
}

const Actor* Population::find(Handle handle) const {
    if (handle.index >= m_actors.size() || !m_actors[handle.index] || m_actors[handle.index]->handle != handle)
        return nullptr;
    return &m_actors[handle.index]->actor;
}

} // namespace wadwright
