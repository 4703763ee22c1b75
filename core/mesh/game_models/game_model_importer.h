#pragma once

#include "core/mesh/game_models/game_model.h"
#include "core/worker/worker_process.h"

namespace wadwright {

/// Reads the models of MODELDEF in a worker process, as ModelImporter does for mesh packs. The worker is sent the
/// files' contents, since they may be in an archive.
class GameModelImporter {
public:
    explicit GameModelImporter(std::stop_token stop) : m_stop(std::move(stop)) {}

    /// An error does not include the file name.
    [[nodiscard]] Result<GameModel> read(const GameModelRequest& request);

private:
    std::stop_token m_stop;
    std::optional<WorkerProcess> m_worker;
};

} // namespace wadwright
