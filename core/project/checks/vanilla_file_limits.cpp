// Checks vanilla's limits on the number of lumps in a PWAD, and on a map's number.

#include "core/definitions/mapinfo.h"
#include "core/project/checks/startup_problems.h"

#include <QRegularExpression>

namespace wadwright {
namespace {

constexpr std::size_t maxPwadLumps = 4046;
/// Doom II picks the music by the map's number. MAP33 to MAP35 get the last three tracks of its table.
constexpr int lastMapWithMusic = 35;

void checkVanillaFileLimits(CheckRules& rules, const EngineStartup& startup) {
    if (startup.engine != Port::Doom)
        return;
    for (const Wad* wad : startup.wads)
        if (!wad->isIwad() && wad->lumps().size() > maxPwadLumps)
            addStartupError(
                rules, Check::EngineLimit, "PWAD",
                formatted("{} has {} lumps, and the limit is {}", wad->label(), wad->lumps().size(), maxPwadLumps),
                startup.port);
    if (!startup.stored || rules.target.game() != Game::Doom)
        return;
    // A map that UMAPINFO or MAPINFO describes is meant for a port that reads those lumps.
    const std::string& name = startup.stored->name;
    if (!startup.project.choice.port && startup.project.textures->maps().maps.contains(name))
        return;
    static const QRegularExpression numbered(R"(\AMAP(\d\d)\z)");
    if (numbered.match(QString::fromStdString(name)).captured(1).toInt() > lastMapWithMusic)
        addFileProblem(rules, Check::EngineLimit, Severity::Error, "PWAD",
                       formatted("Vanilla engines have no music for a map after MAP{}, and abort when they load {}",
                                 lastMapWithMusic, name));
}

} // namespace

StartupCheck vanillaFileLimitsCheck() {
    return checkVanillaFileLimits;
}

} // namespace wadwright
