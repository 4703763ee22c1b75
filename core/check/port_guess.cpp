#include "core/check/port_guess.h"

#include "core/game/engine_actors.h"

#include <set>

namespace wadwright {
namespace {

/// Returns the ports that maps of this format are usually made for.
PortSet usualPorts(const TargetEngine& target) {
    using enum Port;
    const PortSet formatPorts = portsSupportingFormat(target.dialect(), target.game());
    if (!formatPorts.has(Doom))
        return target.dialect().udmfNamespace == "dsda" && formatPorts.has(Dsda) ? PortSet{Dsda} : PortSet{ZDoom};
    switch (target.game()) {
    case Game::Doom: return PortSet::all() - PortSet::since(Dsda);
    case Game::Heretic: return {Doom, LimitRemoving};
    case Game::Hexen: break;
    }
    return {Doom, LimitRemoving, ZDoom};
}

} // namespace

Port guessPort(const TargetEngine& baseTarget, const Map& map, PortSet allowed) {
    PortSet candidates = usualPorts(baseTarget) & allowed;
    if (candidates.empty())
        return Port::ZDoom;
    // A feature that no candidate supports is a mistake in the map, and says nothing about its port.
    const auto keepPortsThat = [&](const auto& supports) {
        PortSet kept;
        for (PortSet rest = candidates; !rest.empty(); rest = rest - PortSet{rest.first()})
            if (supports(baseTarget.with(rest.first())))
                kept = kept | PortSet{rest.first()};
        candidates = kept.empty() ? candidates : kept;
    };
    const auto numbersOf = [](const auto& elements, auto member) {
        std::set<int> numbers;
        for (const auto id : elements.ids())
            numbers.insert(elements[id].*member);
        return numbers;
    };
    for (const int number : numbersOf(map.linedefs, &Linedef::special))
        keepPortsThat([&](const TargetEngine& target) {
            return hasHexenSpecials(target.dialect()) ? target.action(number) != nullptr
                                                      : target.lineSpecial(number).has_value();
        });
    for (const int number : numbersOf(map.sectors, &Sector::special))
        keepPortsThat([&](const TargetEngine& target) { return target.hasSectorSpecial(number); });
    for (const int number : numbersOf(map.things, &Thing::type))
        keepPortsThat([&](const TargetEngine& target) { return target.thing(number) || number == editorCameraType; });
    // Old editors set all the high bits of a linedef's flags. MBF21 detects that by bit 11, and then ignores them.
    constexpr std::uint32_t mbf21Flags = 0x3000;
    constexpr std::uint32_t reservedFlag = 0x800;
    if (map.format == MapFormat::Doom && std::ranges::any_of(map.linedefs.ids(), [&](LinedefId line) {
            const std::uint32_t bits = map.linedefs[line].otherFlagBits;
            return (bits & mbf21Flags) != 0 && (bits & reservedFlag) == 0;
        }))
        keepPortsThat([](const TargetEngine& target) { return target.has(PortSet::since(Port::Mbf21)); });
    return candidates.first();
}

} // namespace wadwright
