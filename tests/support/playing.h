#pragma once

// Plays maps in real engines, without a display. An engine's exit status proves nothing, so the proof is the report
// that it writes when a level is finished.

#include "core/play/test_play.h"

namespace wadwright::test {

/// A player's input, tic by tic. The game has the original's rules and no monsters, unless it is told otherwise.
class Moves {
public:
    /// About 8 units a tic.
    Moves& forward(int tics);
    Moves& turnLeft(int degrees);
    Moves& use();
    Moves& wait(int tics);

    /// dsda-doom plays Hexen-format and UDMF maps only by these rules, and Chocolate Doom does not know them.
    Moves& byMbf21Rules() { return byRulesOf(Port::Mbf21); }
    Moves& byRulesOf(Port port);
    /// `skill` is 1 to 5.
    Moves& amongMonsters(int skill);

    [[nodiscard]] qsizetype ticCount() const { return m_tics.size() / 4; }
    /// A demo of the map, which is named MAPxx or ExMy.
    [[nodiscard]] QByteArray demo(const std::string& map) const;

private:
    QByteArray m_tics;
    Port m_port = Port::Doom;
    int m_skill = 3;
    bool m_hasMonsters = false;
};

/// dsda-doom and Chocolate Doom. Throws if one is not installed.
[[nodiscard]] std::vector<Engine> testEngines();

/// A dsda-doom that reads UDMF: the one at WADWRIGHT_DSDA_DOOM, or else the installed one if it is new enough.
[[nodiscard]] std::optional<Engine> udmfEngine();

/// A shell script in the scratch folder that stands in for an engine. Asked for its version, it prints `version`.
[[nodiscard]] Engine mockEngine(const QString& path, const QByteArray& version = {}, const QByteArray& commands = {});

/// Test Map on a new map, with these files open.
[[nodiscard]] Result<TestPlay> testPlayOf(const Map& map, const QStringList& files, const Engine& engine);

struct DemoRun {
    bool playedAll = false; ///< The engine loaded the map and ran every tic.
    bool reachedExit = false;
    QByteArray log;
};

/// Chocolate Doom does not draw, and dsda-doom does if `arguments` have -warp.
[[nodiscard]] DemoRun runDemo(const Engine& engine, const QStringList& arguments, const std::string& map,
                              const Moves& moves);

/// Whether the moves finish the map. Throws if the engine does not play them all.
[[nodiscard]] bool reachesExit(const Engine& engine, const QStringList& arguments, const std::string& map,
                               const Moves& moves);

/// How many of the two `testEngines()` finish the WAD's map, over Freedoom.
[[nodiscard]] int enginesReachingExit(const QString& wad, const std::string& map, const Moves& moves);

} // namespace wadwright::test
