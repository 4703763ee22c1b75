#pragma once

#include "core/batch/strategy.h"

#include <QObject>

namespace wadwright {

class MapSession;

/// Controls how a session's level geometry is grouped into batches.
class Batching final : public QObject {
    Q_OBJECT

public:
    explicit Batching(MapSession& session) : m_session(session) {}

    [[nodiscard]] Strategy strategy() const { return m_strategy; }
    /// Sets the strategy for the current scene and for every later one.
    void setStrategy(Strategy strategy);
    /// Rebuilds the vertex and index buffers without the holes that edits have left.
    void compact();

Q_SIGNALS:
    /// The batches were rebuilt, so they have new numbers and ranges.
    void rebuilt();

private:
    friend class MapSession;

    void onSceneReplaced();
    void announceRebuild();

    MapSession& m_session;
    Strategy m_strategy = Strategy::Merged;
};

} // namespace wadwright
