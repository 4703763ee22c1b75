#include "core/sim/population.h"

#include <glm/ext/matrix_transform.hpp>

namespace wadwright {
namespace {

glm::mat4 matrixOf(const Actor& actor, const Map& map) {
    return glm::rotate(glm::translate(glm::mat4(1), actor.footing.feet(map)), glm::radians(actor.angle), {0, 0, 1});
}

} // namespace

Handle Population::spawn(const Actor& actor, const Map& map) {
    const Handle handle = m_layout->spawn(actor.model, actor.kind, matrixOf(actor, map));
    if (handle.index >= m_actors.size())
        m_actors.resize(std::size_t{handle.index} + 1);
    m_actors[handle.index] = {handle, actor};
    m_actors[handle.index]->actor.roleStart = m_tic;
    m_livingEnemies += actor.isEnemy ? 1 : 0;
    ++m_revision;
    return handle;
}

bool Population::kill(Handle handle) {
    const Actor* found = find(handle);
    if (!found || !found->isEnemy || found->role == ClipRole::Death)
        return false;
    Actor& actor = m_actors[handle.index]->actor;
    actor.role = ClipRole::Death;
    actor.roleStart = m_tic;
    m_dying.push_back(handle);
    --m_livingEnemies;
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
    m_layout->endFrame();
}

void Population::removeDying() {
    removeDyingIf([](const Actor&) { return true; });
}

void Population::tick() {
    ++m_tic;
    removeDyingIf([this](const Actor& actor) { return m_tic - actor.roleStart >= actor.deathTics; });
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
