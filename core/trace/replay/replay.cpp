#include "core/trace/replay/replay.h"

#include <glm/gtc/quaternion.hpp>

#include <chrono>

namespace wadwright {

FrameCost Replay::play(std::span<const GameEvent> events) {
    // A real game stores its handles, so looking them up by id is done before the timer starts.
    m_calls.clear();
    for (const GameEvent& event : events)
        prepare(event);

    const auto start = std::chrono::steady_clock::now();
    for (Call& call : m_calls)
        execute(call);
    m_layout.endFrame();
    const std::uint64_t bytes = copyToStaging();
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;

    for (const Call& call : m_calls)
        if (call.op == EventKind::Spawn)
            if (const auto found = m_entities.find(call.event->traceId()); found != m_entities.end())
                found->second.target = call.target;
    return {time.count(), bytes};
}

glm::mat4 Replay::Entity::matrix() const {
    const glm::mat3 axes = glm::mat3_cast(glm::normalize(rotation));
    const glm::vec3 size = isHidden ? glm::vec3(0) : scale;
    return {{axes[0] * size.x, 0}, {axes[1] * size.y, 0}, {axes[2] * size.z, 0}, {at, 1}};
}

void Replay::prepare(const GameEvent& event) {
    if (event.endsAll()) {
        m_entities.clear();
        m_calls.push_back({event.op});
        return;
    }
    auto found = m_entities.find(event.traceId());
    const bool isAlive = found != m_entities.end();
    const bool isSpawn = event.op == EventKind::Spawn;
    m_invalidEventCount += isAlive == isSpawn ? 1 : 0;
    if (isAlive && (isSpawn || event.op == EventKind::Kill)) {
        m_calls.push_back({EventKind::Kill, &event, found->second.target});
        m_entities.erase(found);
    }
    if (isSpawn)
        found = m_entities.emplace(event.traceId(), Entity{{.spawnCall = static_cast<std::uint32_t>(m_calls.size())}})
                    .first;
    else if (!isAlive || event.op == EventKind::Kill)
        return;

    Entity& entity = found->second;
    if (event.hasTransform())
        entity = {entity.target, event.at, event.rotation.value_or(entity.rotation), event.scale.value_or(entity.scale),
                  entity.isHidden};
    else
        entity.isHidden = event.op == EventKind::Hide;
    m_calls.push_back(
        {isSpawn ? EventKind::Spawn : EventKind::Move, &event, isSpawn ? Target{} : entity.target, entity.matrix()});
}

void Replay::execute(Call& call) {
    const Handle handle = call.target.spawnCall ? m_calls[*call.target.spawnCall].target.handle : call.target.handle;
    if (call.op == EventKind::Spawn)
        call.target.handle = m_layout.spawn(call.event->model, call.event->kind, call.matrix);
    else if (call.op == EventKind::Move)
        std::ignore = m_layout.move(handle, call.matrix);
    else if (call.op == EventKind::Kill)
        std::ignore = m_layout.kill(handle);
    else
        m_layout.clear();
}

TraceHeader replayHeaderOf(TraceHeader header) {
    header.match = {};
    header.culls = false;
    return header;
}

std::uint64_t Replay::copyToStaging() {
    const BufferView view = m_layout.matrices().view();
    m_staging.clear();
    for (const Range range : view.catchUp(m_cursor)) {
        const auto bytes = view.bytesOf(range);
        m_staging.insert(m_staging.end(), bytes.begin(), bytes.end());
    }
    return m_staging.size();
}

} // namespace wadwright
