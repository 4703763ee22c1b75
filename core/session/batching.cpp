#include "core/session/batching.h"

#include "core/session/map_session.h"

namespace wadwright {

void Batching::onSceneReplaced() {
    if (Level& level = m_session.m_scene->level(); level.batcher().strategy() != m_strategy)
        level.setStrategy(m_strategy);
}

void Batching::setStrategy(Strategy strategy) {
    if (std::exchange(m_strategy, strategy) == strategy || !m_session.scene())
        return;
    m_session.m_scene->level().setStrategy(strategy);
    announceRebuild();
}

void Batching::compact() {
    if (!m_session.scene())
        return;
    m_session.m_scene->level().compact();
    announceRebuild();
    m_session.report(tr("Rebuilt the vertex and index buffers without holes"));
}

void Batching::announceRebuild() {
    m_session.m_inspectorState.selection.batch.reset();
    m_session.m_inspectorState.selection.element.reset();
    Q_EMIT rebuilt();
    Q_EMIT m_session.sceneChanged();
}

} // namespace wadwright
