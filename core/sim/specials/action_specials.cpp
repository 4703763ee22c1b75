#include "core/sim/specials/action_specials.h"

#include "core/map/dialect.h"
#include "core/map/field_values.h"
#include "core/map/hexen_bits.h"

#include <algorithm>
#include <cmath>

namespace wadwright {
namespace {

using Action = LineSpecial::Action;
using Role = ActionArgument::Role;
using Target = LineSpecial::Target;
using Trigger = LineSpecial::Trigger;

enum SpecialNumber {
    LockedDoor = 13,
    GenericFloor = 200,
    GenericCeiling = 201,
    GenericDoor = 202,
    GenericLift = 203,
    GenericStairs = 204,
    ScrollByOffsets = 225
};

constexpr double maxWait = 1e9;

bool isMover(LineSpecial::Category category) {
    using enum LineSpecial::Category;
    return std::ranges::contains(std::array{Door, LockedDoor, Floor, Ceiling, Lift, Elevator, Crusher, Stairs},
                                 category);
}

void readActivation(LineSpecial& special, MapFormat format, const Linedef& line) {
    using enum Trigger;
    if (format == MapFormat::Hexen) {
        const Activation activation = hexen::activationIn(line.otherFlagBits);
        constexpr std::array triggers{Walk, Switch, Walk, Gun, Switch, Walk, Switch, Gun};
        special.trigger = triggers[static_cast<std::size_t>(activation.kind)];
        special.repeats = activation.repeats;
        return;
    }
    const auto has = [&](std::initializer_list<const char*> keys) {
        return std::ranges::any_of(keys, [&](const char* key) { return field::flag(line.fields, key); });
    };
    special.repeats = has({"repeatspecial"});
    if (has({"playeruse", "playeruseback", "playerpush", "monsteruse", "monsterpush"}))
        special.trigger = Switch;
    else if (has({"playercross", "monstercross", "missilecross", "anycross"}))
        special.trigger = Walk;
    else if (has({"impact", "damagespecial", "deathspecial"}))
        special.trigger = Gun;
}

/// Bits 0 and 1 select what is copied from the model sector, and bit 2 selects which sector is the model.
void readChangeBits(LineSpecial& special, int code) {
    using enum LineSpecial::Change;
    special.change = std::array{None, FlatClearSpecial, Flat, FlatAndSpecial}[static_cast<std::size_t>(code & 3)];
    special.model = (code & 4) != 0 ? LineSpecial::Model::Neighbour : LineSpecial::Model::Trigger;
}

/// Returns `values[number]`, or the first value if `number` is out of range.
template <class Value, std::size_t Count>
Value pick(int number, const std::array<Value, Count>& values) {
    return values[number >= 0 && std::cmp_less(number, Count) ? static_cast<std::size_t>(number) : 0];
}

/// Specials other than Generic_Floor and Generic_Ceiling number the texture and type changes in a different order.
void readChange(LineSpecial& special, int number) {
    readChangeBits(special, pick(number, std::array{0, 1, 5, 3, 7, 2, 6}));
}

void readArgument(LineSpecial& special, const ActionArgument& argument, int value) {
    const double scaled = value * argument.scale;
    const auto tics = static_cast<int>(std::clamp(scaled, 0.0, maxWait));
    switch (argument.role) {
    case Role::Sector: special.tag = value; break;
    case Role::Speed: special.speed = scaled; break;
    case Role::Wait: special.wait = tics; break;
    case Role::Delay: special.delay = tics; break;
    case Role::Amount: special.amount += scaled; break;
    case Role::Negative: special.amount *= value != 0 ? -1 : 1; break;
    case Role::Change: readChange(special, value); break;
    default: break;
    }
}

void readGenericPlane(LineSpecial& special, const Linedef& line, const std::array<Target, 7>& targets) {
    special.up = (line.args[4] & 8) != 0;
    special.target = pick(line.args[3], targets);
    special.amount *= special.target != targets.front() ? 0 : special.up ? 1 : -1;
    readChangeBits(special, line.args[4]);
}

/// Handles the specials that have an argument which selects their behaviour.
void readModeArguments(LineSpecial& special, const Linedef& line) {
    using enum Target;
    using enum Action;
    switch (special.number) {
    case LockedDoor: special.action = special.wait == 0 ? DoorOpen : DoorOpenClose; break;
    case GenericFloor:
        readGenericPlane(special, line,
                         {OwnFloor, HighestFloor, LowestFloor, NextFloor, LowestCeiling, OwnCeiling, ShortestTexture});
        break;
    case GenericCeiling:
        readGenericPlane(
            special, line,
            {OwnCeiling, HighestCeiling, LowestCeiling, NextCeiling, HighestFloor, OwnFloor, ShortestTexture});
        break;
    case GenericDoor:
        special.action = pick(line.args[2] & 63, std::array{DoorOpenClose, DoorOpen, DoorCloseOpen, DoorClose});
        special.tag = (line.args[2] & 128) != 0 ? 0 : special.tag;
        break;
    case GenericLift:
        special.target = pick(line.args[3], std::array{OwnFloor, LowestFloor, NextFloor, LowestCeiling, LowestFloor});
        special.action = line.args[3] == 4 ? PerpetualLift : Lift;
        special.up = special.target == OwnFloor;
        special.amount *= special.up ? 1 : 0;
        break;
    case GenericStairs:
        special.up = (line.args[3] & 1) != 0;
        special.ignoresFlats = (line.args[3] & 2) != 0;
        special.reverses = special.repeats;
        break;
    case ScrollByOffsets: {
        using Control = LineSpecial::Control;
        special.tag = line.args[1];
        special.action = special.tag == 0 ? ScrollWallByOffsets : ScrollTaggedWallsByOffsets;
        special.control = pick(line.args[2] & 3, std::array{Control::None, Control::Displacement, Control::Acceleration,
                                                            Control::Acceleration});
        break;
    }
    default: break;
    }
}

} // namespace

LineSpecial effectOf(const ActionSpecial& action, MapFormat format, const Linedef& line) {
    LineSpecial special = action.effect;
    if (!action.isPassive)
        readActivation(special, format, line);
    for (std::size_t index = 0; index < action.arguments.size(); ++index)
        readArgument(special, action.arguments[index], line.args[index]);
    readModeArguments(special, line);
    if (special.trigger == Trigger::Switch && special.tag == 0 && isMover(special.category)) {
        special.trigger = Trigger::Manual;
        special.reverses |= special.action == Action::DoorOpenClose;
    }
    return special;
}

bool actsOnBackSector(const Map& map, const LineSpecial& special) {
    return special.trigger == Trigger::Manual ||
           (special.tag == 0 && isMover(special.category) && hasHexenSpecials(map));
}

} // namespace wadwright
