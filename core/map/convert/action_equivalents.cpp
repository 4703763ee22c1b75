#include "core/map/convert/action_equivalents.h"

#include "core/game/generalised_specials.h"

#include <algorithm>
#include <span>

namespace wadwright {
namespace {

/// This placeholder stands for the line's tag in a list of arguments.
constexpr int tag = -1;
constexpr int genericDoor = 202;
/// This bit in Generic_Door's third argument marks a manual door.
constexpr int manualDoor = 128;

/// An action special with its arguments, and the equivalent Doom specials. Speeds are in eighths of a unit per tic.
struct EquivalentRow {
    int action = 0;
    std::array<int, 5> args{};
    std::array<int, 6> triggered{}; ///< Doom's numbers for W1, WR, S1, SR, G1 and GR.
    /// Doom's number for a special that needs no activation.
    int passive = 0;
};

constexpr EquivalentRow rows[] = {
    // Doors
    {12, {tag, 16, 150}, {4, 90, 29, 63}},
    {12, {tag, 64, 150}, {108, 105, 111, 114}},
    {11, {tag, 16}, {2, 86, 103, 61, 0, 46}},
    {11, {tag, 64}, {109, 106, 112, 115}},
    {10, {tag, 16}, {3, 75, 50, 42}},
    {10, {tag, 64}, {110, 107, 113, 116}},
    {249, {tag, 16, 240}, {16, 76, 175, 196}},
    {13, {tag, 64, 0, 129}, {0, 0, 135, 134}},
    {13, {tag, 64, 0, 130}, {0, 0, 133, 99}},
    {13, {tag, 64, 0, 131}, {0, 0, 137, 136}},
    // Manual doors, which open the sector behind the line. In Boom, the tag marks sectors whose light follows the door.
    {12, {0, 16, 150, tag}, {0, 0, 0, 1}},
    {12, {0, 64, 150, tag}, {0, 0, 0, 117}},
    {11, {0, 16, tag}, {0, 0, 31}},
    {11, {0, 64, tag}, {0, 0, 118}},
    {13, {0, 16, 150, 129, tag}, {0, 0, 0, 28}},
    {13, {0, 16, 150, 130, tag}, {0, 0, 0, 26}},
    {13, {0, 16, 150, 131, tag}, {0, 0, 0, 27}},
    {13, {0, 16, 0, 129, tag}, {0, 0, 33}},
    {13, {0, 16, 0, 130, tag}, {0, 0, 32}},
    {13, {0, 16, 0, 131, tag}, {0, 0, 34}},
    // Floors
    {21, {tag, 8}, {38, 82, 23, 60}},
    {22, {tag, 8}, {219, 220, 221, 222}},
    {23, {tag, 8, 24}, {58, 92, 161, 180}},
    {25, {tag, 8}, {119, 128, 18, 69}},
    {25, {tag, 32}, {130, 129, 131, 132}},
    {35, {tag, 8, 64}, {142, 147, 140, 178}},
    {99, {tag, 8, 10, 2}, {56, 94, 55, 65}},
    {228, {tag, 4}, {22, 95, 20, 68, 47}},
    {230, {tag, 4, 3}, {143, 148, 15, 66}},
    {230, {tag, 4, 4}, {144, 149, 14, 67}},
    {235, {tag}, {153, 154, 189, 190}},
    {236, {tag}, {239, 240, 241, 78}},
    {238, {tag, 8}, {5, 91, 101, 64, 24}},
    {239, {tag, 8, 24}, {59, 93, 160, 179}},
    {240, {tag, 8}, {30, 96, 158, 176}},
    {241, {tag, 8}, {37, 84, 159, 177}},
    {242, {tag, 8, 128}, {19, 83, 102, 45}},
    {242, {tag, 32, 136}, {36, 98, 71, 70}},
    {250, {tag, 4, 4}, {146, 155, 9, 191}},
    {217, {tag, 2, 8}, {8, 256, 7, 258}},
    {273, {tag, 32, 16}, {100, 257, 127, 259}},
    // Ceilings and crushers
    {43, {tag, 8, 0, 2}, {44, 72, 167, 187}},
    {44, {tag}, {57, 74, 168, 188}},
    {104, {tag, 8, 8, 10}, {141, 150, 165, 185}},
    {168, {tag, 8, 8, 10}, {25, 73, 49, 184}},
    {168, {tag, 8, 16, 10}, {6, 77, 164, 183}},
    {192, {tag, 8}, {200, 202, 204, 206}},
    {201, {tag, 8, 0, 1, 8}, {40}},
    {251, {tag, 8, 8}, {0, 151}},
    {253, {tag, 8}, {199, 201, 203, 205}},
    {254, {tag, 8}, {145, 152, 41, 43}},
    {251, {tag, 8, 8, 1998}, {0, 0, 166, 186}},
    // Lifts and elevators
    {61, {tag}, {54, 89, 163, 182}},
    {206, {tag, 32, 105}, {10, 88, 21, 62}},
    {206, {tag, 64, 105}, {121, 120, 122, 123}},
    {207, {tag, 8, 105}, {53, 87, 162, 181}},
    {231, {tag}, {0, 212, 0, 211}},
    {245, {tag, 32}, {227, 228, 229, 230}},
    {246, {tag, 32}, {235, 236, 237, 238}},
    {247, {tag, 32}, {231, 232, 233, 234}},
    // Lights
    {112, {tag, 35}, {35, 79, 170, 139}},
    {112, {tag, 255}, {13, 81, 171, 138}},
    {232, {tag, 5, 35}, {17, 156, 172, 193}},
    {233, {tag}, {104, 157, 173, 194}},
    {234, {tag}, {12, 80, 169, 192}},
    // Teleporters and exits
    {70, {0, tag}, {39, 97, 174, 195}},
    {70, {0, tag}, {125, 126}},
    {71, {0, 2, tag, 1}, {207, 208, 209, 210}},
    {71, {0, 2, tag, 1}, {268, 269}},
    {215, {0, tag}, {243, 244}},
    {215, {0, tag}, {266, 267}},
    {215, {0, tag, 1}, {262, 263}},
    {215, {0, tag, 1}, {264, 265}},
    {243, {}, {52, 0, 11, 0, 197}},
    {244, {}, {124, 0, 51, 0, 198}},
    // Scrollers, friction, wind and rendering effects, which need no activation
    {100, {64}, {}, 48},
    {101, {64}, {}, 85},
    {225, {}, {}, 255},
    {222, {tag}, {}, 254},
    {222, {tag, 1}, {}, 249},
    {222, {tag, 2}, {}, 218},
    {224, {tag, 4}, {}, 250},
    {224, {tag, 5}, {}, 245},
    {224, {tag, 6}, {}, 214},
    {223, {tag, 4}, {}, 251},
    {223, {tag, 4, 1}, {}, 252},
    {223, {tag, 4, 2}, {}, 253},
    {223, {tag, 5}, {}, 246},
    {223, {tag, 5, 1}, {}, 247},
    {223, {tag, 5, 2}, {}, 248},
    {223, {tag, 6}, {}, 215},
    {223, {tag, 6, 1}, {}, 216},
    {223, {tag, 6, 2}, {}, 217},
    {219, {tag}, {}, 223},
    {218, {tag, 0, 0, 1}, {}, 224},
    {220, {tag, 0, 0, 1}, {}, 225},
    {227, {tag, 0, 0, 1}, {}, 226},
    {210, {tag}, {}, 213},
    {211, {tag}, {}, 261},
    {209, {tag}, {}, 242},
    {208, {tag, 168}, {}, 260},
    {190, {tag, 255}, {}, 271},
    {190, {tag, 255, 1}, {}, 272},
    {225, {0, tag, 0, 8}, {}, 1024},
    {225, {0, tag, 1, 8}, {}, 1025},
    {225, {0, tag, 2, 8}, {}, 1026},
    // The rest are GZDoom's own specials and those that it took from Legacy and EDGE. Scripts, autosaves and floors
    // come first.
    {158, {tag}, {274, 270, 277, 276, 279, 278}},
    {158, {tag, 1}, {275, 273}},
    {15, {}, {348, 0, 349}},
    {138, {tag, 24, 32}, {338}},
    {138, {tag, 12, 32}, {339}},
    {23, {tag, 8, 2}, {436, 437, 434, 435, 438, 439}},
    // Slopes
    {181, {1, 0}, {}, 340},
    {181, {0, 1}, {}, 341},
    {181, {1, 1}, {}, 342},
    {181, {2, 0}, {}, 343},
    {181, {0, 2}, {}, 344},
    {181, {2, 2}, {}, 345},
    {181, {2, 1}, {}, 346},
    {181, {1, 2}, {}, 347},
    // 3D floors
    {160, {tag, 1, 0, 255}, {}, 281},
    {160, {tag, 1, 1, 255}, {}, 289},
    {160, {tag, 1, 1, 127}, {}, 300},
    {160, {tag, 2, 2, 127}, {}, 301},
    {160, {tag, 3, 6, 127}, {}, 302},
    {160, {tag, 3}, {}, 303},
    {160, {tag, 2, 2, 255}, {}, 304},
    {160, {tag, 3, 2}, {}, 305},
    {160, {tag, 1}, {}, 306},
    {160, {tag, 4}, {}, 332},
    {160, {tag, 1, 0, 255}, {}, 400},
    {160, {tag, 1, 16, 255}, {}, 401},
    {160, {tag, 1, 32, 255}, {}, 402},
    {160, {tag, 2, 2, 255}, {}, 403},
    {160, {tag, 2, 2, 204}, {}, 404},
    {160, {tag, 2, 2, 153}, {}, 405},
    {160, {tag, 2, 2, 102}, {}, 406},
    {160, {tag, 2, 2, 51}, {}, 407},
    {160, {tag, 2, 2}, {}, 408},
    {160, {tag, 1, 8, 255}, {}, 413},
    {160, {tag, 1, 8, 204}, {}, 414},
    {160, {tag, 1, 8, 153}, {}, 415},
    {160, {tag, 1, 8, 102}, {}, 416},
    {160, {tag, 1, 8, 51}, {}, 417},
    // Translucent lines
    {208, {tag, 128}, {}, 284},
    {208, {tag, 192}, {}, 285},
    {208, {tag, 48}, {}, 286},
    {208, {tag, 128, 1}, {}, 287},
    {208, {tag, 255}, {}, 288},
    {208, {tag, 204}, {}, 409},
    {208, {tag, 153}, {}, 410},
    {208, {tag, 101}, {}, 411},
    {208, {tag, 50}, {}, 412},
    // Other rendering effects and sector properties
    {209, {tag, 12}, {}, 280},
    {209, {tag, 2}, {}, 350},
    {209, {tag, 6}, {}, 351},
    {190, {tag, 1}, {}, 282},
    {190, {tag, 0}, {}, 333},
    {190, {tag, 1}, {}, 334},
    {190, {tag, 2}, {}, 335},
    {182, {}, {}, 336},
    {9, {}, {}, 337},
    // Scrollers
    {58, {tag, 1}, {}, 352},
    {58, {tag, 2}, {}, 353},
    {58, {tag, 6}, {}, 354},
    {101, {64}, {}, 422},
    {102, {64}, {}, 423},
    {103, {64}, {}, 424},
    {221, {0, 64, 0, 0, 64}, {}, 425},
    {221, {0, 64, 0, 64, 0}, {}, 426},
    {221, {0, 0, 64, 0, 64}, {}, 427},
    {221, {0, 0, 64, 64, 0}, {}, 428},
};

/// In Heretic, these rows replace Doom's. Monsters activate none of them.
constexpr EquivalentRow hereticRows[] = {
    {217, {tag, 8, 8}, {8, 0, 7}},
    {217, {tag, 8, 16}, {106, 0, 107}},
    {206, {tag, 32, 105}, {10, 88}},
    {242, {tag, 32, 136, 1}, {36, 98, 71, 70}},
    {43, {tag, 8, 0, 2}, {0, 0, 49}},
    {12, {tag, 48, 150}, {0, 100}},
    {244, {}, {105}},
    {133, {}, {515}},
    {101, {64}, {}, 99},
};

constexpr std::array monstersAndPlayers{1,   4,   10,  32,  33,  34,  39,  46,  88,  97,
                                        174, 195, 207, 208, 209, 210, 243, 244, 262, 263};
constexpr std::array monstersOnly{125, 126, 264, 265, 266, 267, 268, 269};

/// `trigger` is an index into W1, WR, S1, SR, G1, GR, D1 and DR. `EquivalentRow::triggered` and Boom's generalised
/// specials both use this order.
Activation activationOf(std::size_t trigger, bool monsters) {
    using enum Activation::Kind;
    return {std::array{Cross, Use, Impact, Use}[trigger / 2], trigger % 2 == 1, monsters};
}

Action generalisedAction(int number) {
    const auto field = [&](int shift, int width) { return number >> shift & ((1 << width) - 1); };
    const auto pick = [&](int shift, std::array<int, 4> values) {
        return values[static_cast<std::size_t>(field(shift, 2))];
    };
    const auto trigger = static_cast<std::size_t>(field(0, 3));
    const int sector = trigger >= 6 ? 0 : tag;
    const int speed = 8 << field(3, 2);
    // A manual door keeps its tag, for the sectors whose light follows it.
    const int manual = trigger >= 6 ? manualDoor : 0;
    const auto action = [&](int special, std::array<int, 5> args, bool monsters) {
        return Action{special, args, activationOf(trigger, monsters)};
    };
    const bool monsters = field(5, 1) == 1;
    if (number >= generalised::ceiling) {
        // The first six values are target heights, and the last two move by 24 and by 32 units.
        const int target = field(7, 3);
        const int change = field(10, 2);
        const int flags = change | field(5, 2) << 2 | field(12, 1) << 4;
        return action(number >= generalised::floor ? 200 : 201,
                      {sector, speed, target < 6 ? 0 : 8 * target - 24, target < 6 ? target + 1 : 0, flags},
                      monsters && change == 0);
    }
    if (number >= generalised::door)
        return action(genericDoor, {tag, 2 * speed, manual + 64 + field(5, 2), pick(8, {8, 34, 69, 240})},
                      field(7, 1) == 1);
    if (number >= generalised::lockedDoor) {
        const int lock = std::array{100, 1, 2, 3, 4, 5, 6, 101}[static_cast<std::size_t>(field(6, 3))];
        const int staysOpen = field(5, 1);
        return action(genericDoor,
                      {tag, 2 * speed, manual + staysOpen, staysOpen == 1 ? 0 : 34, lock + 128 * field(9, 1)}, false);
    }
    if (number >= generalised::lift)
        return action(203, {sector, 2 * speed, pick(6, {8, 24, 40, 80}), 1 + field(8, 2)}, monsters);
    if (number >= generalised::stairs)
        return action(204, {sector, pick(3, {2, 4, 16, 32}), pick(6, {4, 8, 16, 24}), field(8, 2)}, monsters);
    return action(284, {sector, speed, speed, field(6, 1), 10}, monsters);
}

/// Look-up tables in both directions. The arguments still contain the `tag` placeholder.
class EquivalenceTables {
public:
    explicit EquivalenceTables(SpecialNumbering numbering) {
        add(rows, true);
        if (numbering == SpecialNumbering::Heretic)
            add(hereticRows, false);
        byNumber.erase(0);
        for (int number = generalised::crusher; number <= generalised::last; ++number)
            byNumber[number] = generalisedAction(number);
        for (const auto& [number, action] : byNumber)
            byAction[action.special].emplace_back(number, action);
    }

    std::map<int, Action> byNumber;
    std::map<int, std::vector<std::pair<int, Action>>> byAction;

private:
    void add(std::span<const EquivalentRow> all, bool hasMonsters) {
        for (const EquivalentRow& row : all) {
            byNumber[row.passive] = {row.action, row.args};
            for (std::size_t trigger = 0; trigger < row.triggered.size(); ++trigger) {
                const int number = row.triggered[trigger];
                Activation activation =
                    activationOf(trigger, hasMonsters && std::ranges::contains(monstersAndPlayers, number));
                if (std::ranges::contains(monstersOnly, number))
                    activation.kind = Activation::Kind::MonsterCross;
                byNumber[number] = {row.action, row.args, activation};
            }
        }
    }
};

const EquivalenceTables& equivalenceTablesOf(SpecialNumbering numbering) {
    if (numbering == SpecialNumbering::Heretic) {
        static const EquivalenceTables hereticTables(numbering);
        return hereticTables;
    }
    static const EquivalenceTables doomTables(numbering);
    return doomTables;
}

/// Rewrites an action into the equivalent form that the patterns use.
Action toCanonicalForm(Action action) {
    constexpr int crusherWithGap = 168;
    constexpr int teleportLine = 215;
    constexpr int exitNormal = 243;
    constexpr int exitSecret = 244;
    constexpr int genericCrusher = 284;
    const std::array args = action.args;
    if (action.activation && (action.special == exitNormal || action.special == exitSecret))
        action.activation->repeats = false;
    if (action.special == genericDoor && args[0] == 0)
        action.args[2] |= manualDoor;
    // The first argument is the line's own id, which UDMF stores in a field.
    if (action.special == teleportLine)
        action.args[0] = 0;
    // This crusher equals the generic one if it has the crush mode that the generic one uses at this speed.
    if (action.special == crusherWithGap && args[1] == 8 && args[4] == (args[2] <= 24 ? 3 : 1))
        return {genericCrusher, {args[0], args[2], args[2], 0, args[3]}, action.activation};
    return action;
}

/// Returns the tag that makes the arguments of `pattern` equal to those of `action`, if there is one.
std::optional<int> matchingTag(const Action& pattern, const Action& action) {
    int found = 0;
    for (std::size_t i = 0; i < pattern.args.size(); ++i) {
        if (pattern.args[i] == tag)
            found = action.args[i];
        else if (pattern.args[i] != action.args[i])
            return std::nullopt;
    }
    return found;
}

} // namespace

SpecialNumbering numberingOf(const TargetEngine& engine) {
    // GZDoom also reads a Doom-format map of Hexen with Heretic's numbers.
    const std::string& udmfNamespace = engine.dialect().udmfNamespace;
    return udmfNamespace == "doom" || (udmfNamespace != "heretic" && engine.game() == Game::Doom)
               ? SpecialNumbering::Doom
               : SpecialNumbering::Heretic;
}

std::optional<Action> actionFor(DoomSpecial special, SpecialNumbering numbering) {
    const auto& patterns = equivalenceTablesOf(numbering).byNumber;
    const auto found = patterns.find(special.number);
    if (found == patterns.end())
        return std::nullopt;
    Action action = found->second;
    std::ranges::replace(action.args, tag, special.tag);
    return action;
}

std::vector<DoomSpecial> doomSpecialsFor(const Action& action, SpecialNumbering numbering) {
    const Action canonical = toCanonicalForm(action);
    const auto& patterns = equivalenceTablesOf(numbering).byAction;
    const auto sameAction = patterns.find(canonical.special);
    std::vector<DoomSpecial> all;
    if (sameAction == patterns.end())
        return all;
    for (const auto& [number, pattern] : sameAction->second) {
        const bool hasSameActivation =
            !pattern.activation || (canonical.activation && pattern.activation->kind == canonical.activation->kind &&
                                    pattern.activation->repeats == canonical.activation->repeats);
        if (const auto found = hasSameActivation ? matchingTag(pattern, canonical) : std::nullopt)
            all.push_back({number, *found});
    }
    return all;
}

TagUse tagUseOf(int doomSpecial, SpecialNumbering numbering) {
    constexpr std::array actionsOnLines{208, 215, 222, 225};
    constexpr std::array lightsAndScripts{112, 158, 232, 233, 234};
    const auto pattern = actionFor({doomSpecial, tag}, numbering);
    if (!pattern || !std::ranges::contains(pattern->args, tag))
        return TagUse::Nothing;
    if (std::ranges::contains(actionsOnLines, pattern->special))
        return TagUse::Lines;
    const bool isManualDoor = pattern->special == genericDoor && (pattern->args[2] & manualDoor) != 0;
    const bool moves = pattern->activation && !std::ranges::contains(lightsAndScripts, pattern->special);
    return moves && pattern->args[0] == tag && !isManualDoor ? TagUse::SectorsOrBack : TagUse::Sectors;
}

std::optional<OlderSpecial> olderSpecialFor(int doomSpecial) {
    constexpr std::string_view keepsInventory = "does not reset the inventory";
    constexpr std::string_view frontOnly = "scrolls only the front side";
    static const std::map<int, OlderSpecial> all{
        {2069, {52, keepsInventory}},  {2070, {11, keepsInventory}}, {2071, {197, keepsInventory}},
        {2072, {124, keepsInventory}}, {2073, {51, keepsInventory}}, {2074, {198, keepsInventory}},
        {2082, {48, frontOnly}},       {2083, {85, frontOnly}},      {2084, {1024, frontOnly}},
        {2085, {1025, frontOnly}},     {2086, {1026, frontOnly}}};
    const auto found = all.find(doomSpecial);
    return found == all.end() ? std::nullopt : std::optional(found->second);
}

} // namespace wadwright
