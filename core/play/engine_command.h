#pragma once

#include "core/game/target_engine.h"
#include "core/play/engine_files.h"
#include "core/play/warp.h"

namespace wadwright {

/// The user's settings for testing a map.
struct PlayOptions {
    int skill = 3; ///< The skill level, from 1 to 5.
    bool monsters = true;
    /// These override the generated -complevel, -skill and -warp, and add to the generated -file, -merge and -deh.
    QStringList extraArguments;
};

/// Returns the -complevel value for the target, or nothing if the engine lacks that option or that level.
[[nodiscard]] std::optional<int> complevelFor(const Engine& engine, const TargetEngine& target, const Wad& iwad);

struct EngineCommand {
    Engine engine;
    Game game = Game::Doom;
    EngineFiles files;
    QString mapWad; ///< The temporary WAD with the map, which is loaded last. It is empty if the map is in `files`.
    std::optional<int> complevel;
    Warp warp;
    PlayOptions options;

    /// Returns the program followed by its arguments.
    [[nodiscard]] QStringList commandLine() const;
};

} // namespace wadwright
