#pragma once

// This file prepares a test of a map in a source port: it writes the temporary files and builds the command line.

#include "core/play/engine_command.h"
#include "core/save/wad_saving.h"

namespace wadwright {

struct Project;

struct PlayerStart {
    glm::dvec2 position{};
    double yaw = 0; ///< In degrees: 0 is east and 90 is north.
};

struct PlayRequest {
    std::optional<Engine> engine; ///< The engine that the user chose.
    /// These are used if no engine was chosen, or the chosen one cannot load the map.
    std::vector<Engine> installed;
    std::shared_ptr<const TargetEngine> target; ///< If null, the project's target for the map is used.
    PlayOptions options;
    std::optional<PlayerStart> start; ///< This overrides the player 1 start.
    /// Whether the map is unchanged since it was read, so that the engine may load it from its own file.
    bool isUnedited = false;
    NodeBuilder builder;
    std::stop_token stop;
};

/// A test that is ready to launch. Keep it until the engine has exited, because the temporary files are deleted with
/// its last copy.
struct TestPlay {
    Engine engine;
    QStringList command; ///< The program followed by its arguments.
    QString wad;         ///< The temporary WAD with the map. It is empty if none was needed.
    std::string mapName; ///< The map's name in the engine.
    std::vector<std::string> warnings;
    std::shared_ptr<QTemporaryDir> folder; ///< Null if there are no temporary files.
};

/// Chooses the engine and writes the map, with nodes, to a temporary WAD. Everything else, including the map's scripts,
/// comes from the project's files as they are on disk now. It may wait for other programs, so call it on a worker
/// thread.
[[nodiscard]] Result<TestPlay> prepareTestPlay(const std::shared_ptr<const Project>& project, Map map,
                                               const MapLocation& location, const PlayRequest& request);

} // namespace wadwright
