#include "core/game/generalised_specials.h"

#include "core/base/text.h"

#include <array>

namespace wadwright {
namespace {

using Action = LineSpecial::Action;
using Category = LineSpecial::Category;
using Target = LineSpecial::Target;

/// Returns the choice that the bit field at bit `shift` selects. The number of choices gives the field's width.
template <class Value, std::size_t Count>
Value choiceAt(const LineSpecial& special, int shift, const std::array<Value, Count>& choices) {
    static_assert((Count & (Count - 1)) == 0);
    return choices[static_cast<std::size_t>(special.number >> shift) % Count];
}

template <class Value>
struct NamedValue {
    Value value;
    std::string_view text;
};

bool isBitSet(const LineSpecial& special, int shift) {
    return choiceAt(special, shift, std::array{false, true});
}

/// Sets the speed and adds it to the name. A name is the action followed by details in brackets: this function opens
/// the brackets, and `decodeGeneralised` closes them.
void decodeSpeed(LineSpecial& special, const std::array<double, 4>& speeds) {
    special.speed = choiceAt(special, 3, speeds);
    special.name += formatted(" ({}", choiceAt(special, 3, std::array{"slow", "normal", "fast", "turbo"}));
}

void decodeMonsters(LineSpecial& special, int shift) {
    if (isBitSet(special, shift))
        special.name += ", monsters can activate";
}

void decodeChange(LineSpecial& special) {
    using enum LineSpecial::Change;
    constexpr std::array<NamedValue<LineSpecial::Change>, 4> changes{
        {{None, ""},
         {FlatClearSpecial, ", change texture, clear special"},
         {Flat, ", change texture"},
         {FlatAndSpecial, ", change texture and special"}}};
    const auto change = choiceAt(special, 10, changes);
    special.change = change.value;
    special.name += change.text;
    if (special.change == None) {
        decodeMonsters(special, 5);
    } else if (isBitSet(special, 5)) {
        special.model = LineSpecial::Model::Neighbour;
        special.name += ", numeric model";
    }
}

void decodePlane(LineSpecial& special, Action action) {
    using enum Target;
    constexpr std::array<NamedValue<Target>, 8> floors{{{HighestFloor, "to highest floor"},
                                                        {LowestFloor, "to lowest floor"},
                                                        {NextFloor, "to next floor"},
                                                        {LowestCeiling, "to lowest ceiling"},
                                                        {OwnCeiling, "to ceiling"},
                                                        {ShortestTexture, "by shortest lower texture"},
                                                        {OwnFloor, "by 24"},
                                                        {OwnFloor, "by 32"}}};
    constexpr std::array<NamedValue<Target>, 8> ceilings{{{HighestCeiling, "to highest ceiling"},
                                                          {LowestCeiling, "to lowest ceiling"},
                                                          {NextCeiling, "to next ceiling"},
                                                          {HighestFloor, "to highest floor"},
                                                          {OwnFloor, "to floor"},
                                                          {ShortestTexture, "by shortest upper texture"},
                                                          {OwnCeiling, "by 24"},
                                                          {OwnCeiling, "by 32"}}};
    const bool isFloor = action == Action::Floor;
    const auto target = choiceAt(special, 7, isFloor ? floors : ceilings);
    special.action = action;
    special.category = isFloor ? Category::Floor : Category::Ceiling;
    special.up = isBitSet(special, 6);
    special.target = target.value;
    special.amount = choiceAt(special, 7, std::array{0, 0, 0, 0, 0, 0, 24, 32}) * (special.up ? 1 : -1);
    special.name = formatted("{} {} {}", special.up ? "Raise" : "Lower", isFloor ? "floor" : "ceiling", target.text);
    decodeSpeed(special, {1, 2, 4, 8});
    decodeChange(special);
    if (isBitSet(special, 12))
        special.name += ", crush";
}

void setDoor(LineSpecial& special, Action action, int wait) {
    special.action = action;
    special.name = "Door";
    decodeSpeed(special, {2, 4, 8, 16});
    const bool opens = action == Action::DoorOpenClose || action == Action::DoorOpen;
    if (action == Action::DoorOpenClose || action == Action::DoorCloseOpen) {
        special.wait = wait;
        special.name += formatted(", {}, wait {} tics, {}", opens ? "open" : "close", wait, opens ? "close" : "open");
    } else {
        special.name += opens ? ", open and stay" : ", close and stay";
    }
}

void decodeDoor(LineSpecial& special) {
    using enum Action;
    setDoor(special, choiceAt(special, 5, std::array{DoorOpenClose, DoorOpen, DoorCloseOpen, DoorClose}),
            choiceAt(special, 8, std::array{35, 150, 300, 1050}));
    special.category = Category::Door;
    decodeMonsters(special, 7);
}

void decodeLockedDoor(LineSpecial& special) {
    using enum LineSpecial::Lock;
    // The top bit of the field makes the skull key and the keycard of one colour equivalent.
    constexpr std::array<NamedValue<LineSpecial::Lock>, 16> locks{{{Any, "any key"},
                                                                   {RedCard, "red keycard"},
                                                                   {BlueCard, "blue keycard"},
                                                                   {YellowCard, "yellow keycard"},
                                                                   {RedSkull, "red skull key"},
                                                                   {BlueSkull, "blue skull key"},
                                                                   {YellowSkull, "yellow skull key"},
                                                                   {AllSix, "all six keys"},
                                                                   {Any, "any key"},
                                                                   {Red, "red key"},
                                                                   {Blue, "blue key"},
                                                                   {Yellow, "yellow key"},
                                                                   {Red, "red key"},
                                                                   {Blue, "blue key"},
                                                                   {Yellow, "yellow key"},
                                                                   {AllColours, "a key of each colour"}}};
    setDoor(special, isBitSet(special, 5) ? Action::DoorOpen : Action::DoorOpenClose, 150);
    const auto lock = choiceAt(special, 6, locks);
    special.category = Category::LockedDoor;
    special.lock = lock.value;
    special.name += formatted(", {}", lock.text);
}

void decodeLift(LineSpecial& special) {
    using enum Target;
    constexpr std::array<NamedValue<Target>, 4> targets{{{LowestFloor, "Lift to lowest floor"},
                                                         {NextFloor, "Lift to next lower floor"},
                                                         {LowestCeiling, "Lift to lowest ceiling"},
                                                         {LowestFloor, "Perpetual lift"}}};
    const auto target = choiceAt(special, 8, targets);
    special.action = isBitSet(special, 8) && isBitSet(special, 9) ? Action::PerpetualLift : Action::Lift;
    special.target = target.value;
    special.wait = choiceAt(special, 6, std::array{35, 105, 165, 350});
    special.name = target.text;
    special.category = Category::Lift;
    // These are the speeds that the engines use. They are twice what Boom's reference says.
    decodeSpeed(special, {2, 4, 8, 16});
    special.name += formatted(", wait {} tics", special.wait);
    decodeMonsters(special, 5);
}

void decodeStairs(LineSpecial& special) {
    special.action = Action::Stairs;
    special.amount = choiceAt(special, 6, std::array{4, 8, 16, 24});
    special.up = isBitSet(special, 8);
    special.ignoresFlats = isBitSet(special, 9);
    special.reverses = special.repeats;
    special.name = formatted("Build stairs {} by {}", special.up ? "up" : "down", special.amount);
    special.category = Category::Stairs;
    decodeSpeed(special, {0.25, 0.5, 2, 4});
    if (special.ignoresFlats)
        special.name += ", ignore textures";
    decodeMonsters(special, 5);
}

void decodeCrusher(LineSpecial& special) {
    special.action = Action::Crusher;
    special.name = isBitSet(special, 6) ? "Start silent crusher" : "Start crusher";
    special.category = Category::Crusher;
    decodeSpeed(special, {1, 2, 4, 8});
    decodeMonsters(special, 5);
}

} // namespace

std::optional<LineSpecial> decodeGeneralised(int number) {
    if (!generalised::includes(number))
        return std::nullopt;
    using enum LineSpecial::Trigger;
    LineSpecial special{.number = number, .ports = PortSet::since(Port::Boom)};
    special.repeats = isBitSet(special, 0);
    special.trigger = choiceAt(special, 1, std::array{Walk, Switch, Gun, Manual});
    if (number >= generalised::floor)
        decodePlane(special, Action::Floor);
    else if (number >= generalised::ceiling)
        decodePlane(special, Action::Ceiling);
    else if (number >= generalised::door)
        decodeDoor(special);
    else if (number >= generalised::lockedDoor)
        decodeLockedDoor(special);
    else if (number >= generalised::lift)
        decodeLift(special);
    else if (number >= generalised::stairs)
        decodeStairs(special);
    else
        decodeCrusher(special);
    special.name += ')';
    return special;
}

} // namespace wadwright
