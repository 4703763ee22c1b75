#pragma once

// These helpers play demos of a map in real engines, without a display. An engine's exit status does not tell whether
// the level was finished, so they read the statistics file that the engine writes at a level's exit.

#include "core/play/test_play.h"

namespace wadwright::test {

/// Holds a player's input, tic by tic. By default the demo uses vanilla compatibility and has no monsters.
class PlayerInput {
public:
    /// Walks forward at about 8 units per tic.
    PlayerInput& forward(int tics);
    PlayerInput& turnLeft(int degrees);
    PlayerInput& use();
    PlayerInput& wait(int tics);

    /// dsda-doom plays Hexen-format and UDMF maps only at this complevel. Chocolate Doom does not support it.
    PlayerInput& withMbf21Complevel() { return withComplevelOf(Port::Mbf21); }
    PlayerInput& withComplevelOf(Port port);
    /// Enables monsters. `skill` is 1 to 5.
    PlayerInput& withMonsters(int skill);

    [[nodiscard]] qsizetype ticCount() const { return m_tics.size() / 4; }
    /// Returns a demo lump for the map, whose name must be MAPxx or ExMy.
    [[nodiscard]] QByteArray demo(const std::string& map) const;

private:
    QByteArray m_tics;
    Port m_port = Port::Doom;
    int m_skill = 3;
    bool m_hasMonsters = false;
};

/// Returns dsda-doom and Chocolate Doom. Throws if either is not installed.
[[nodiscard]] std::vector<Engine> testEngines();

/// Returns a dsda-doom that reads UDMF: the one at WADWRIGHT_DSDA_DOOM, or else the installed one if it is new enough.
[[nodiscard]] std::optional<Engine> udmfEngine();

/// Writes a shell script in the scratch folder that acts as an engine. When asked for its version, it prints `version`.
[[nodiscard]] Engine mockEngine(const QString& path, const QByteArray& version = {}, const QByteArray& commands = {});

/// Prepares Test Map for a map that has never been saved, with these files open.
[[nodiscard]] Result<TestPlay> testPlayOf(const Map& map, const QStringList& files, const Engine& engine);

struct DemoRun {
    bool playedAll = false; ///< The engine loaded the map and ran every tic.
    bool reachedExit = false;
    QByteArray log;
};

/// Plays the demo. Chocolate Doom never renders it, and dsda-doom renders it only if `arguments` include -warp.
[[nodiscard]] DemoRun runDemo(const Engine& engine, const QStringList& arguments, const std::string& map,
                              const PlayerInput& input);

/// Returns whether the input finishes the map. Throws if the engine does not play all of it.
[[nodiscard]] bool reachesExit(const Engine& engine, const QStringList& arguments, const std::string& map,
                               const PlayerInput& input);

/// Loads the WAD over Freedoom in both `testEngines()`, and returns how many of them finish the map.
[[nodiscard]] int enginesReachingExit(const QString& wad, const std::string& map, const PlayerInput& input);

} // namespace wadwright::test
