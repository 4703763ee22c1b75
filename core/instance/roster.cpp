#include "core/instance/roster.h"

namespace wadwright {
namespace {

void moveEntity(LiveEntity& entity, const GameEvent& event) {
    entity.previousAt = entity.at;
    entity.previousRotation = entity.rotation.value_or(entity.previousRotation);
    entity.previousScale = entity.scale.value_or(entity.previousScale);
    entity.at = event.at;
    entity.rotation = event.rotation ? event.rotation : entity.rotation;
    entity.scale = event.scale ? event.scale : entity.scale;
}

} // namespace

Roster::Roster(std::vector<LiveEntity> entities) : m_entities(std::move(entities)), m_indices(m_entities.size()) {
    for (std::uint32_t index = 0; index < m_entities.size(); ++index)
        m_indices[m_entities[index].traceId()] = index;
}

void Roster::apply(std::span<const GameEvent> events) {
    m_changes.clear();
    for (const GameEvent& event : events) {
        if (event.endsAll()) {
            for (const LiveEntity& entity : m_entities) {
                m_changes.push_back({event.op, entity, event.source});
                m_indices.erase(entity.traceId());
            }
            m_entities.clear();
        } else if (event.op == EventKind::Spawn) {
            spawn(event);
        } else if (const auto found = m_indices.find(event.traceId()); found == m_indices.end()) {
            ++m_invalidEventCount;
        } else if (event.op == EventKind::Kill) {
            kill(found->second, event.source);
        } else {
            LiveEntity& entity = m_entities[found->second];
            m_changes.push_back({event.op, entity, event.source});
            if (event.op == EventKind::Move)
                moveEntity(entity, event);
            else
                entity.isHidden = event.op == EventKind::Hide;
        }
    }
}

const LiveEntity* Roster::find(TraceId id) const {
    const auto found = m_indices.find(id);
    return found == m_indices.end() ? nullptr : &m_entities[found->second];
}

void Roster::spawn(const GameEvent& event) {
    if (const auto found = m_indices.find(event.traceId()); found != m_indices.end()) {
        ++m_invalidEventCount;
        kill(found->second, event.source);
    }
    m_indices[event.traceId()] = static_cast<std::uint32_t>(m_entities.size());
    m_entities.push_back({.id = event.id,
                          .model = event.model,
                          .at = event.at,
                          .kind = event.kind,
                          .hasUnsignedId = event.hasUnsignedId,
                          .rotation = event.rotation,
                          .scale = event.scale});
    m_changes.push_back({event.op, m_entities.back(), event.source});
}

void Roster::kill(std::uint32_t index, Label source) {
    m_changes.push_back({EventKind::Kill, m_entities[index], source});
    m_indices[m_entities.back().traceId()] = index;
    m_indices.erase(m_entities[index].traceId());
    m_entities[index] = m_entities.back();
    m_entities.pop_back();
}

} // namespace wadwright
