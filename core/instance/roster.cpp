#include "core/instance/roster.h"

namespace wadwright {

void Roster::apply(std::span<const GameEvent> events) {
    m_changes.clear();
    for (const GameEvent& event : events) {
        if (event.endsAll()) {
            for (const LiveEntity& entity : m_entities) {
                m_changes.push_back({event.op, entity});
                m_indices.erase(entity.id);
            }
            m_entities.clear();
        } else if (event.op == EventKind::Spawn) {
            spawn(event);
        } else if (const auto found = m_indices.find(event.id); found == m_indices.end()) {
            ++m_invalidEventCount;
        } else if (event.op == EventKind::Kill) {
            kill(found->second);
        } else {
            m_changes.push_back({event.op, m_entities[found->second]});
            m_entities[found->second].at = event.at;
        }
    }
}

void Roster::spawn(const GameEvent& event) {
    if (const auto found = m_indices.find(event.id); found != m_indices.end()) {
        ++m_invalidEventCount;
        kill(found->second);
    }
    m_indices[event.id] = static_cast<std::uint32_t>(m_entities.size());
    m_entities.push_back({event.id, event.model, event.at});
    m_changes.push_back({event.op, m_entities.back()});
}

void Roster::kill(std::uint32_t index) {
    m_changes.push_back({EventKind::Kill, m_entities[index]});
    m_indices[m_entities.back().id] = index;
    m_indices.erase(m_entities[index].id);
    m_entities[index] = m_entities.back();
    m_entities.pop_back();
}

} // namespace wadwright
