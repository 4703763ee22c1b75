#include "core/game/titles.h"

#include "core/base/text.h"

namespace wadwright {
namespace {

/// Returns the text for an enumerator. `words` must be in the order of the enumerators.
template <std::size_t Count>
std::string_view wordFor(auto value, const std::array<const char*, Count>& words) {
    return words.at(static_cast<std::size_t>(std::to_underlying(value)));
}

} // namespace

std::string_view titleOf(ThingCategory category) {
    return wordFor(category, std::array{"Player starts", "Monsters", "Weapons", "Ammunition", "Health and armor",
                                        "Power-ups", "Keys", "Obstacles", "Lights", "Decorations", "Markers"});
}

std::string_view groupOf(const ThingType& type) {
    return type.group.empty() ? titleOf(type.category) : type.group;
}

std::pair<std::string_view, ThingCategory> groupOrderOf(const ThingType& type) {
    return {type.group, type.group.empty() ? type.category : ThingCategory::Marker};
}

std::string_view titleOf(LineSpecial::Category category) {
    return wordFor(category, std::array{"Doors", "Locked doors", "Floors", "Ceilings", "Lifts", "Elevators", "Crushers",
                                        "Stairs", "Lights", "Exits", "Teleporters", "Scrollers", "Physics and damage",
                                        "Rendering", "Things", "Scripts", "Polyobjects", "Other"});
}

std::string triggerCode(const LineSpecial& special) {
    if (special.trigger == LineSpecial::Trigger::Passive)
        return {};
    return formatted("{}{}", wordFor(special.trigger, std::array{"", "W", "S", "G", "D"}), special.repeats ? 'R' : '1');
}

std::string triggerTitle(const LineSpecial& special) {
    if (special.trigger == LineSpecial::Trigger::Passive)
        return "Always on";
    return formatted("{}, {}",
                     wordFor(special.trigger, std::array{"", "Walk over", "Switch", "Shoot", "Manual (door)"}),
                     special.repeats ? "repeats" : "once");
}

std::string sectorSpecialTitle(const SectorTable& table, int special) {
    std::string title;
    const auto add = [&](std::string_view part) { title += formatted("{}{}", title.empty() ? "" : "; ", part); };
    const int basic = special & table.mask;
    int remainingBits = special & ~table.mask;
    if (const auto found = table.specials.find(basic); found == table.specials.end())
        add(formatted("Unknown special {}", basic));
    else if (basic != 0 || remainingBits == 0)
        add(found->second.name +
            (found->second.ignoredWithBits && remainingBits != 0 ? " (no effect with Boom's bits)" : ""));
    for (const SectorBits& bits : table.bits) {
        if ((special & bits.mask) == bits.value) {
            add(bits.name);
            remainingBits &= ~bits.mask;
        }
    }
    if (remainingBits != 0)
        add(formatted("Unknown bits {}", remainingBits));
    return title;
}

} // namespace wadwright
