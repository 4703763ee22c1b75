#include "core/game/generalised_specials.h"

#include "core/base/text.h"

#include <array>

namespace wadwright {
namespace {

using Action = LineSpecial::Action;
using Category = LineSpecial::Category;
using Target = LineSpecial::Target;

/// The choice that the bit field starting at bit `shift` makes. The number of choices gives the field's width.
template <class Value, std::size_t Count>
Value field(const LineSpecial& special, int shift, const std::array<Value, Count>& choices) {
    static_assert((Count & (Count - 1)) == 0);
    return choices[static_cast<std::size_t>(special.number >> shift) % Count];
}

template <class Value>
struct Named {
    Value value;
    std::string_view words;
};

bool bit(const LineSpecial& special, int shift) {
    return field(special, shift, std::array{false, true});
}

void decodeSpeed(LineSpecial& special, const std::array<double, 4>& speeds) {
    special.speed = field(special, 3, speeds);
}

void decodeMonsters(LineSpecial& special, int shift) {
    if (bit(special, shift))
        special.name += ", also for monsters";
}

void decodeChange(LineSpecial& special) {
    using enum LineSpecial::Change;
    constexpr std::array<Named<LineSpecial::Change>, 4> changes{{{None, ""},
                                                                 {FlatClearSpecial, " with a new flat and no special"},
                                                                 {Flat, " with a new flat"},
                                                                 {FlatAndSpecial, " with a new flat and special"}}};
    const auto change = field(special, 10, changes);
    special.change = change.value;
    special.name += change.words;
    if (special.change == None) {
        decodeMonsters(special, 5);
    } else if (bit(special, 5)) {
        special.model = LineSpecial::Model::Neighbour;
        special.name += ", after a neighbour";
    }
}

void decodePlane(LineSpecial& special, Action action) {
    using enum Target;
    constexpr std::array<Named<Target>, 8> floors{{{HighestFloor, "to the highest floor"},
                                                   {LowestFloor, "to the lowest floor"},
                                                   {NextFloor, "to the next floor"},
                                                   {LowestCeiling, "to the lowest ceiling"},
                                                   {OwnCeiling, "to its ceiling"},
                                                   {ShortestTexture, "by its shortest lower texture"},
                                                   {OwnFloor, "by 24"},
                                                   {OwnFloor, "by 32"}}};
    constexpr std::array<Named<Target>, 8> ceilings{{{HighestCeiling, "to the highest ceiling"},
                                                     {LowestCeiling, "to the lowest ceiling"},
                                                     {NextCeiling, "to the next ceiling"},
                                                     {HighestFloor, "to the highest floor"},
                                                     {OwnFloor, "to its floor"},
                                                     {ShortestTexture, "by its shortest upper texture"},
                                                     {OwnCeiling, "by 24"},
                                                     {OwnCeiling, "by 32"}}};
    const bool isFloor = action == Action::Floor;
    const auto target = field(special, 7, isFloor ? floors : ceilings);
    special.action = action;
    special.category = isFloor ? Category::Floor : Category::Ceiling;
    special.up = bit(special, 6);
    special.target = target.value;
    special.amount = field(special, 7, std::array{0, 0, 0, 0, 0, 0, 24, 32}) * (special.up ? 1 : -1);
    special.name = formatted("{} {} {}", isFloor ? "Floor" : "Ceiling", special.up ? "rises" : "sinks", target.words);
    decodeChange(special);
    if (bit(special, 12))
        special.name += ", crushing";
    decodeSpeed(special, {1, 2, 4, 8});
}

void setDoor(LineSpecial& special, Action action, int wait) {
    special.action = action;
    special.name = action == Action::DoorOpenClose || action == Action::DoorOpen ? "Door opens" : "Door shuts";
    if (action == Action::DoorOpenClose || action == Action::DoorCloseOpen) {
        special.wait = wait;
        special.name += formatted(" for {} tics", wait);
    }
    decodeSpeed(special, {2, 4, 8, 16});
}

void decodeDoor(LineSpecial& special) {
    using enum Action;
    setDoor(special, field(special, 5, std::array{DoorOpenClose, DoorOpen, DoorCloseOpen, DoorClose}),
            field(special, 8, std::array{35, 150, 300, 1050}));
    special.category = Category::Door;
    decodeMonsters(special, 7);
}

void decodeLockedDoor(LineSpecial& special) {
    using enum LineSpecial::Lock;
    // The top bit of the field makes a skull as good as the card of its colour.
    constexpr std::array<Named<LineSpecial::Lock>, 16> locks{{{Any, "any key"},
                                                              {RedCard, "red card"},
                                                              {BlueCard, "blue card"},
                                                              {YellowCard, "yellow card"},
                                                              {RedSkull, "red skull"},
                                                              {BlueSkull, "blue skull"},
                                                              {YellowSkull, "yellow skull"},
                                                              {AllSix, "all six keys"},
                                                              {Any, "any key"},
                                                              {Red, "red key"},
                                                              {Blue, "blue key"},
                                                              {Yellow, "yellow key"},
                                                              {Red, "red key"},
                                                              {Blue, "blue key"},
                                                              {Yellow, "yellow key"},
                                                              {AllColours, "a key of each colour"}}};
    setDoor(special, bit(special, 5) ? Action::DoorOpen : Action::DoorOpenClose, 150);
    const auto lock = field(special, 6, locks);
    special.category = Category::LockedDoor;
    special.lock = lock.value;
    special.name += formatted(" with {}", lock.words);
}

void decodeLift(LineSpecial& special) {
    using enum Target;
    constexpr std::array<Named<Target>, 4> targets{{{LowestFloor, "sinks to the lowest floor"},
                                                    {NextFloor, "sinks to the next floor"},
                                                    {LowestCeiling, "sinks to the lowest ceiling"},
                                                    {LowestFloor, "runs without end"}}};
    const auto target = field(special, 8, targets);
    special.action = bit(special, 8) && bit(special, 9) ? Action::PerpetualLift : Action::Lift;
    special.target = target.value;
    special.wait = field(special, 6, std::array{35, 105, 165, 350});
    special.name = formatted("Lift {}, waiting {} tics", target.words, special.wait);
    special.category = Category::Lift;
    decodeMonsters(special, 5);
    // Twice what Boom's reference says: these are the speeds that the engines use.
    decodeSpeed(special, {2, 4, 8, 16});
}

void decodeStairs(LineSpecial& special) {
    special.action = Action::Stairs;
    special.amount = field(special, 6, std::array{4, 8, 16, 24});
    special.up = bit(special, 8);
    special.ignoresFlats = bit(special, 9);
    special.reverses = special.repeats;
    special.name = formatted("Stairs {} in steps of {}{}", special.up ? "rise" : "sink", special.amount,
                             special.ignoresFlats ? " across any flats" : "");
    special.category = Category::Stairs;
    decodeMonsters(special, 5);
    decodeSpeed(special, {0.25, 0.5, 2, 4});
}

void decodeCrusher(LineSpecial& special) {
    special.action = Action::Crusher;
    special.name = bit(special, 6) ? "Quiet crusher starts" : "Crusher starts";
    special.category = Category::Crusher;
    decodeMonsters(special, 5);
    decodeSpeed(special, {1, 2, 4, 8});
}

} // namespace

std::optional<LineSpecial> decodeGeneralised(int number) {
    if (!generalised::includes(number))
        return std::nullopt;
    using enum LineSpecial::Trigger;
    LineSpecial special{.number = number, .ports = PortSet::since(Port::Boom)};
    special.repeats = bit(special, 0);
    special.trigger = field(special, 1, std::array{Walk, Switch, Gun, Manual});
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
    special.name += formatted(" ({})", field(special, 3, std::array{"slow", "normal", "fast", "turbo"}));
    return special;
}

} // namespace wadwright
