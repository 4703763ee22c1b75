#include "core/game/target_engine.h"

#include "core/base/error.h"
#include "core/game/generalised_specials.h"

#include <algorithm>

namespace wadwright {

bool TargetEngine::hasInMap(PortSet ports) const {
    if (m_dialect.udmfNamespace == "hexen" || m_dialect.udmfNamespace == "heretic")
        return ports.has(Port::Doom);
    return has(ports) && (m_dialect.udmfNamespace != "doom" || ports.has(Port::Mbf));
}

bool TargetEngine::readsFormat() const {
    return has(portsSupportingFormat(m_dialect, game()));
}

const ThingType* TargetEngine::thing(int type) const {
    const ThingType* found = m_tables->thing(type);
    return found && has(found->ports) ? found : nullptr;
}

std::optional<LineSpecial> TargetEngine::lineSpecial(int number) const {
    const auto listed = m_tables->lineSpecials.find(number);
    auto found = listed == m_tables->lineSpecials.end() ? decodeGeneralised(number) : listed->second;
    if (found && listed == m_tables->lineSpecials.end() && game() != Game::Doom)
        found->ports = {Port::ZDoom};
    return found && hasInMap(found->ports) ? found : std::nullopt;
}

const ActionSpecial* TargetEngine::action(int number) const {
    const ActionSpecial* found = m_tables->action(number);
    return found && hasInMap(found->effect.ports) ? found : nullptr;
}

const SectorTable& TargetEngine::sectorTable() const {
    return hasHexenSpecials(m_dialect) ? m_tables->actionSectors : m_tables->sectors;
}

bool TargetEngine::hasSectorSpecial(int special) const {
    const SectorTable& table = sectorTable();
    const PortSet ports = portsWithSectorSpecial(table, special);
    // In the UDMF namespaces named after the games, GZDoom also clears some of the games' own sector specials. In the
    // "doom" namespace it keeps all the generalised bits.
    constexpr int doomFireFlicker = 17;
    constexpr int hexenSecret = 9;
    constexpr int maxHexenSectorSpecial = 140;
    if (const int number = special & table.mask; m_dialect.udmfNamespace == "doom")
        return has(ports) && number != doomFireFlicker && hasInMap(portsWithSectorSpecial(table, number));
    return hasInMap(ports) &&
           (m_dialect.udmfNamespace != "hexen" || (special != hexenSecret && special <= maxHexenSectorSpecial));
}

bool TargetEngine::hasFlag(const FlagType& flag) const {
    // These two flags depend on the port only in the Doom format. Every other format has always had them.
    if (m_dialect.format != MapFormat::Doom && (flag.udmf == "dm" || flag.udmf == "coop"))
        return true;
    return hasInMap(flag.ports) && (flag.use == FlagType::Use::Anywhere || hasHexenSpecials(m_dialect));
}

const KnownField* TargetEngine::field(std::string_view element, std::string_view key) const {
    const KnownField* found = m_tables->field(element, key);
    return found && hasInMap(found->ports) ? found : nullptr;
}

std::string TargetEngine::describeRequiredPort(PortSet ports) const {
    if (has(ports))
        return formatted("is ignored in the UDMF namespace \"{}\"", m_dialect.udmfNamespace);
    const PortSet playing = ports & portsSupportingGame(game());
    if (playing.empty())
        return formatted("no port of {} supports", titleOf(game()));
    return formatted("needs {}, and the target is {}", titleOf(playing.first()), titleOf(m_port));
}

PortSet portsSupportingFormat(const Dialect& dialect, Game game) {
    if (dialect.format == (game == Game::Hexen ? MapFormat::Hexen : MapFormat::Doom))
        return PortSet::all();
    // Versions of DSDA-Doom after 0.29 also read the namespaces that are named after the games.
    const bool isForDsda =
        dialect.format == MapFormat::Hexen || dialect.udmfNamespace == "dsda" || dialect.udmfNamespace == "zdoom";
    return PortSet::since(game == Game::Doom && isForDsda ? Port::Dsda : Port::ZDoom);
}

PortSet portsWithSectorSpecial(const SectorTable& table, int special) {
    const auto basic = table.specials.find(special & table.mask);
    if (basic == table.specials.end())
        return {};
    PortSet ports = basic->second.ports;
    int rest = special & ~table.mask;
    for (const SectorBits& bits : table.bits) {
        if ((special & bits.mask) == bits.value) {
            ports = ports & bits.ports;
            rest &= ~bits.mask;
        }
    }
    return rest == 0 ? ports : PortSet();
}

} // namespace wadwright
