#pragma once

#include "core/archive/wad_saving.h"
#include "core/play/engine_command.h"

namespace wadwright {

struct Project;

struct PlayerStart {
    glm::dvec2 position{};
    double yaw = 0; ///< Degrees; 0 is east, 90 north.
};

struct PlayRequest {
    std::optional<Engine> engine;               ///< The user's choice.
    std::vector<Engine> installed;              ///< To pick from if there is none, or it cannot load the map.
    std::shared_ptr<const TargetEngine> target; ///< If null, the project's for the map.
    PlayOptions options;
    std::optional<PlayerStart> start; ///< In place of player 1's.
    /// The map has just been read, so the engine may load it from its own file.
    bool isUnedited = false;
    NodeBuilder builder;
    std::stop_token stop;
};

/// What to start. Keep it until the engine has ended: the temporary files go with its last copy.
struct TestPlay {
    Engine engine;
    QStringList command; ///< The program, then its arguments.
    QString wad;         ///< The temporary one that has the map; empty if none was needed.
    std::string mapName; ///< As the engine knows it.
    std::vector<std::string> warnings;
    std::shared_ptr<QTemporaryDir> folder; ///< Null if there are no temporary files.
};

/// Picks the engine and writes the map, with nodes, to a temporary WAD. All else, the map's scripts included, is taken
/// from the project's files as they are on disk now. It may wait for other programs, so it is for a worker thread.
[[nodiscard]] Result<TestPlay> prepareTestPlay(const std::shared_ptr<const Project>& project, Map map,
                                               const MapHome& home, const PlayRequest& request);

} // namespace wadwright
