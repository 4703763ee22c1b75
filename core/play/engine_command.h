#pragma once

#include "core/game/target_engine.h"
#include "core/play/engine_files.h"
#include "core/play/warp.h"

namespace wadwright {

/// The user's settings for a test.
struct PlayOptions {
    int skill = 3; ///< 1 to 5.
    bool monsters = true;
    /// They replace our -complevel, -skill and -warp, and add to our -file, -merge and -deh.
    QStringList extraArguments;
};

/// The value of -complevel for the target, or nothing if the engine has no such option or no such level.
[[nodiscard]] std::optional<int> complevelFor(const Engine& engine, const TargetEngine& target, const Wad& iwad);

struct EngineCommand {
    Engine engine;
    Game game = Game::Doom;
    EngineFiles files;
    QString mapWad; ///< It is loaded last. Empty if the map is played from `files`.
    std::optional<int> complevel;
    Warp warp;
    PlayOptions options;

    /// The program, then its arguments.
    [[nodiscard]] QStringList words() const;
};

} // namespace wadwright
