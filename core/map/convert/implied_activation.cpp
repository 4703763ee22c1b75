#include "core/map/convert/implied_activation.h"

#include "core/base/text.h"
#include "core/map/convert/flag_fields.h"
#include "core/map/field_values.h"

#include <algorithm>

namespace wadwright {
namespace {

bool hasLaxMonsterActivation(const TargetEngine& engine, const ConversionJob& job) {
    return !job.context.setsMonsterActivation && hasHexenSpecials(engine.dialect()) && engine.game() != Game::Hexen &&
           (engine.dialect().format == MapFormat::Hexen || engine.port() == Port::Dsda);
}

bool treatsCrossingAsImpact(const TargetEngine& engine) {
    return engine.dialect().format == MapFormat::Hexen && engine.port() == Port::ZDoom;
}

/// Returns the UDMF flag for what lax activation lets monsters do with this line, or an empty string if it adds
/// nothing.
std::string_view laxFlagOf(const Linedef& line) {
    constexpr int doorRaise = 12;
    constexpr int fastDoorSpeed = 64;
    constexpr std::array teleporters{70, 71};
    constexpr std::array liftsAndLineTeleporter{62, 206, 215};
    const auto has = [&](std::string_view key) { return field::flag(line.fields, key); };
    const bool isSlowDoor = line.special == doorRaise && line.args[1] < fastDoorSpeed;
    const bool isTeleporter = std::ranges::contains(teleporters, line.special);
    if (line.special != 0 && has("impact"))
        return "monsteractivate";
    if (has("playeruse") || has("playerpush")) {
        const bool mayOpen = !line.flags.has(LineFlag::Secret) && (isTeleporter || (isSlowDoor && line.args[0] == 0));
        return !mayOpen ? "" : has("playeruse") ? "monsteruse" : "monsterpush";
    }
    const bool mayCross = isSlowDoor || isTeleporter || std::ranges::contains(liftsAndLineTeleporter, line.special);
    return mayCross && has("playercross") && !has("missilecross") && !has("anycross") ? "monstercross" : "";
}

} // namespace

void addImpliedActivation(Map& map, ConversionJob& job) {
    const bool losesLaxActivation =
        hasLaxMonsterActivation(job.source, job) && !hasLaxMonsterActivation(job.target, job);
    changeEach(map.linedefs, job.losses, [&](Linedef& line) {
        if (losesLaxActivation && !laxFlagOf(line).empty() && !field::flag(line.fields, "monsteractivate"))
            putFlag(line.fields, laxFlagOf(line));
        if (treatsCrossingAsImpact(job.source) && field::flag(line.fields, "impact"))
            putFlag(line.fields, "missilecross");
    });
}

void reportImpliedActivation(Map& map, ConversionJob& job) {
    const bool gainsLaxActivation =
        !hasLaxMonsterActivation(job.source, job) && hasLaxMonsterActivation(job.target, job);
    const bool isFromActions = hasHexenSpecials(job.source.dialect());
    changeEach(map.linedefs, job.losses, [&](Linedef& line) {
        if (const std::string_view key = gainsLaxActivation ? laxFlagOf(line) : ""; !key.empty()) {
            if (!field::flag(line.fields, key) && !field::flag(line.fields, "monsteractivate"))
                job.losses.add(
                    formatted("monsters can now activate special {} too, unless MAPINFO sets strictmonsteractivation",
                              line.special));
            else if (isFromActions && job.isTo(MapFormat::Hexen))
                takeFlag(line.fields, key);
        }
        if (treatsCrossingAsImpact(job.target) && field::flag(line.fields, "impact") &&
            !takeFlag(line.fields, "missilecross") && line.special != 0 && !line.back.isNone())
            job.losses.add(formatted("a projectile that crosses the line now activates special {} too", line.special));
    });
}

} // namespace wadwright
