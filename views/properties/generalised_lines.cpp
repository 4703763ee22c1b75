#include "views/properties/generalised_lines.h"

#include "core/game/generalised_specials.h"
#include "views/panels/translate.h"

#include <algorithm>

namespace wadwright {
namespace {

constexpr int maxGeneralisedSpecial = 0x7fff;
constexpr int triggerAndSpeedMask = 0x1f;
constexpr int repeatingSwitchAtNormalSpeed = 0x0b;

/// Creates a bit field. The number of names must be a power of two, and determines the field's width.
BitField field(const char* id, const char* title, int shift, std::initializer_list<const char*> names) {
    BitField bitField{id, tr(title), static_cast<int>(names.size() - 1) << shift};
    for (int value = 0; const char* name : names)
        bitField.options.emplace_back(value++ << shift, tr(name));
    return bitField;
}

BitField monsterActivationField(int shift) {
    return field("monsters", "Activated by", shift, {"Players", "Players and monsters"});
}

GeneralisedKind kind(const char* title, int base, std::vector<BitField> fields) {
    fields.insert(fields.begin(), {field("trigger", "Trigger", 0,
                                         {"W1 Walk over, once", "WR Walk over, repeats", "S1 Switch, once",
                                          "SR Switch, repeats", "G1 Shoot, once", "GR Shoot, repeats",
                                          "D1 Manual (door), once", "DR Manual (door), repeats"}),
                                   field("speed", "Speed", 3, {"Slow", "Normal", "Fast", "Turbo"})});
    return {tr(title), base, std::move(fields)};
}

GeneralisedKind floorOrCeilingKind(const char* title, int base, std::initializer_list<const char*> destinations) {
    // Without a texture change, bit 5 lets monsters activate the line. With one, it selects the model sector.
    const BitField change{"change",
                          tr("Change"),
                          0xc20,
                          {{0x000, tr("None")},
                           {0x020, tr("None; monsters can activate")},
                           {0x800, tr("The front sector's flat")},
                           {0x820, tr("A neighbour's flat")},
                           {0x400, tr("The front sector's flat, no special")},
                           {0x420, tr("A neighbour's flat, no special")},
                           {0xc00, tr("The front sector's flat and special")},
                           {0xc20, tr("A neighbour's flat and special")}}};
    return kind(title, base,
                {field("direction", "Direction", 6, {"Down", "Up"}), field("target", "Target", 7, destinations), change,
                 field("crush", "Crushes", 12, {"No", "Yes"})});
}

} // namespace

std::span<const GeneralisedKind> generalisedKinds() {
    static const std::vector<GeneralisedKind> kinds{
        floorOrCeilingKind("Floor", generalised::floor,
                           {"Highest adjacent floor", "Lowest adjacent floor", "Next adjacent floor",
                            "Lowest adjacent ceiling", "Own ceiling", "By shortest lower texture", "By 24", "By 32"}),
        floorOrCeilingKind("Ceiling", generalised::ceiling,
                           {"Highest adjacent ceiling", "Lowest adjacent ceiling", "Next adjacent ceiling",
                            "Highest adjacent floor", "Own floor", "By shortest upper texture", "By 24", "By 32"}),
        kind("Door", generalised::door,
             {field("action", "Action", 5,
                    {"Open, wait, close", "Open and stay", "Close, wait, open", "Close and stay"}),
              field("wait", "Delay", 8, {"35 tics", "150 tics", "300 tics", "1,050 tics"}), monsterActivationField(7)}),
        kind("Locked door", generalised::lockedDoor,
             {field("action", "Action", 5, {"Open, wait, close", "Open and stay"}),
              field("lock", "Lock", 6,
                    {"Any key", "Red keycard", "Blue keycard", "Yellow keycard", "Red skull key", "Blue skull key",
                     "Yellow skull key", "All keys"}),
              field("colours", "Keys", 9, {"Cards and skulls differ", "Only the colour counts"})}),
        kind("Lift", generalised::lift,
             {field("target", "Target", 8,
                    {"Lowest adjacent floor", "Next adjacent floor", "Lowest adjacent ceiling", "Perpetual"}),
              field("wait", "Delay", 6, {"35 tics", "105 tics", "165 tics", "350 tics"}), monsterActivationField(5)}),
        kind("Stairs", generalised::stairs,
             {field("direction", "Direction", 8, {"Down", "Up"}), field("step", "Step", 6, {"4", "8", "16", "24"}),
              field("flats", "Build on", 9, {"Floors with the same flat", "Any floors"}), monsterActivationField(5)}),
        kind("Crusher", generalised::crusher,
             {field("quiet", "Sound", 6, {"Normal", "Silent"}), monsterActivationField(5)}),
    };
    return kinds;
}

const GeneralisedKind* generalisedKindOf(int special) {
    const auto kinds = generalisedKinds();
    const auto found = std::ranges::find_if(kinds, [&](const GeneralisedKind& kind) { return special >= kind.base; });
    return special > maxGeneralisedSpecial || found == kinds.end() ? nullptr : &*found;
}

int asKind(const GeneralisedKind& kind, int special) {
    const GeneralisedKind* before = generalisedKindOf(special);
    if (before == &kind)
        return special;
    return kind.base | (before ? special & triggerAndSpeedMask : repeatingSwitchAtNormalSpeed);
}

} // namespace wadwright
