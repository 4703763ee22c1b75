#include "core/trace/replay/replay.h"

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
        if (call.event.op == EventKind::Spawn)
            if (const auto found = m_targets.find(call.event.id); found != m_targets.end())
                found->second = call.target;
    return {time.count(), bytes};
}

void Replay::prepare(const GameEvent& event) {
    if (event.endsAll()) {
        m_targets.clear();
        m_calls.push_back({event});
        return;
    }
    const auto found = m_targets.find(event.id);
    const bool alive = found != m_targets.end();
    if (alive == (event.op == EventKind::Spawn))
        ++m_invalidEventCount;
    if (event.op == EventKind::Spawn) {
        if (alive)
            m_calls.push_back({{EventKind::Kill, event.id}, found->second});
        m_targets[event.id] = {.spawnCall = static_cast<std::uint32_t>(m_calls.size())};
        m_calls.push_back({event});
    } else if (alive) {
        m_calls.push_back({event, found->second});
        if (event.op == EventKind::Kill)
            m_targets.erase(found);
    }
}

void Replay::execute(Call& call) {
    const Handle handle = call.target.spawnCall ? m_calls[*call.target.spawnCall].target.handle : call.target.handle;
    glm::mat4 matrix(1);
    matrix[3] = {call.event.at, 1};
    switch (call.event.op) {
    case EventKind::Spawn: call.target.handle = m_layout.spawn(call.event.model, call.event.kind, matrix); break;
    case EventKind::Move: std::ignore = m_layout.move(handle, matrix); break;
    case EventKind::Kill: std::ignore = m_layout.kill(handle); break;
    case EventKind::Room:
    case EventKind::Floor: m_layout.clear(); break;
    }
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
