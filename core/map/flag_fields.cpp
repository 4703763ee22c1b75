#include "core/map/flag_fields.h"

#include "core/map/action_equivalents.h"
#include "core/map/conversion_job.h"
#include "core/map/field_values.h"

#include <algorithm>
#include <span>

namespace wadwright {
namespace {

/// The action specials that set up polyobjects, slopes, scrollers and the like, and need nothing to set them off.
bool actsAtLoad(int special) {
    constexpr std::array specials{1,   5,   9,   16,  48,  50,  51,  57,  58,  100, 101, 102,
                                  103, 118, 121, 156, 160, 161, 181, 182, 190, 208, 209, 210,
                                  211, 218, 219, 220, 221, 222, 223, 224, 225, 227, 301};
    return std::ranges::contains(specials, special);
}

struct NamedBit {
    std::uint32_t mask = 0;
    std::string_view key;
};
using NamedBits = std::span<const NamedBit>;

constexpr NamedBit doomLineBits[] = {{0x400, "midtex3d"}, {0x1000, "blocklandmonsters"}, {0x2000, "blockplayers"}};
constexpr NamedBit hexenLineBits[] = {{0x4000, "blockplayers"}, {0x8000, "blockeverything"}};
constexpr NamedBit hexenThingBits[] = {{0x10, "dormant"},   {0x20, "class1"},       {0x40, "class2"},
                                       {0x80, "class3"},    {0x800, "translucent"}, {0x1000, "invisible"},
                                       {0x4000, "standing"}};
/// ZDoom's, in an argument of Line_SetIdentification and of TranslucentLine.
constexpr NamedBit argumentBits[] = {{1, "zoneboundary"},      {2, "jumpover"},       {4, "blockfloaters"},
                                     {8, "clipmidtex"},        {16, "wrapmidtex"},    {32, "midtex3d"},
                                     {64, "checkswitchrange"}, {128, "firstsideonly"}};

/// Old editors set these two along with garbage, so engines ignore the bits above Doom's own when they are set.
constexpr std::uint32_t reservedLineBit = 0x800;
constexpr std::uint32_t reservedThingBit = 0x100;
constexpr std::uint32_t passUseBit = 0x200;
constexpr std::uint32_t notDeathmatchBit = 0x20;
constexpr std::uint32_t notCoopBit = 0x40;
constexpr std::uint32_t doomFriendBit = 0x80;
constexpr std::uint32_t hexenFriendBit = 0x2000;

constexpr std::array<std::string_view, 6> activationKeys{"playercross", "playeruse",  "monstercross",
                                                         "impact",      "playerpush", "missilecross"};

constexpr int setIdentification = 121;
constexpr int floor3d = 160;
constexpr int staticInit = 190;
constexpr int initSectorLink = 3;
constexpr int translucentLine = 208;
constexpr int floor3dHasId = 8;

/// The argument in which a special gives its line's id.
struct IdPlace {
    int special = 0;
    std::size_t argument = 0;
    bool alsoNeeded = false; ///< By the special itself, in UDMF too.
};
constexpr IdPlace idPlaces[] = {
    {1, 3}, {5, 4}, {156, 1}, {181, 2}, {translucentLine, 0, true}, {215, 0}, {222, 0, true}, {staticInit, 0, true}};

const IdPlace* idPlaceOf(const Linedef& line) {
    const auto* found = std::ranges::find(idPlaces, line.special, &IdPlace::special);
    return found == std::end(idPlaces) || (line.special == staticInit && line.args[1] != initSectorLink) ? nullptr
                                                                                                         : found;
}

/// Heretic has only the first, even in GZDoom.
NamedBits doomLineBitsOf(const TargetEngine& engine) {
    return numberingOf(engine) == SpecialNumbering::Doom ? NamedBits(doomLineBits) : NamedBits(doomLineBits).first(1);
}

/// The last argument is the high byte of the first.
int twoBytes(const std::array<int, 5>& args) {
    return (args[0] & 255) + 256 * (args[4] & 255);
}

/// Returns the bits that are left.
std::uint32_t spell(std::uint32_t bits, NamedBits names, Fields& fields) {
    for (const NamedBit& bit : names) {
        if ((bits & bit.mask) != 0)
            fields.push_back({std::string(bit.key), true});
        bits &= ~bit.mask;
    }
    return bits;
}

std::uint32_t pack(NamedBits names, Fields& fields) {
    std::uint32_t bits = 0;
    for (const NamedBit& bit : names)
        bits |= takeFlag(fields, bit.key) ? bit.mask : 0;
    return bits;
}

void spellNameless(std::uint32_t bits, Fields& fields) {
    if (bits != 0)
        fields.push_back({std::string(namelessBitsKey), std::int64_t{bits}});
}

/// Leaves the field unless all its bits are among `free`, which have no other meaning in the format.
std::uint32_t packNameless(Fields& fields, std::uint32_t free) {
    const auto found = std::ranges::find(fields, namelessBitsKey, &Field::key);
    const auto* held = found == fields.end() ? nullptr : std::get_if<std::int64_t>(&found->value);
    if (!held || (*held & ~std::int64_t{free}) != 0)
        return 0;
    const auto bits = static_cast<std::uint32_t>(*held);
    fields.erase(found);
    return bits;
}

/// Takes out the bits that were kept only because `reserved` made engines ignore them.
std::uint32_t takeGarbage(Fields& fields, std::uint32_t reserved) {
    const auto* held = std::get_if<std::int64_t>(field::find(fields, namelessBitsKey));
    return held && (*held & reserved) != 0 ? packNameless(fields, 0xFFFF) : 0;
}

void spellOutId(Linedef& line) {
    auto& args = line.args;
    line.tag = hexenIdOf(line);
    if (line.special == setIdentification) {
        spell(static_cast<std::uint32_t>(args[1]), argumentBits, line.fields);
        line.special = 0;
        args = {};
    } else if (line.special == floor3d) {
        args = hexenArgumentsOf(line);
        args[1] &= ~floor3dHasId;
        args[4] = 0;
    } else if (const IdPlace* place = idPlaceOf(line)) {
        if (!place->alsoNeeded)
            args[place->argument] = 0;
        if (line.special == translucentLine)
            spell(static_cast<std::uint32_t>(std::exchange(args[3], 0)), argumentBits, line.fields);
    }
}

/// False if the id has no place.
bool packUpId(Linedef& line, int id, const TargetEngine& target) {
    // Only GZDoom reads flags from the arguments, and Hexen reads one byte of the id.
    const NamedBits flags = target.port() == Port::ZDoom ? NamedBits(argumentBits) : NamedBits();
    if (id > 255 && !hasZDoomAdditions(target))
        return false;
    auto& args = line.args;
    if (line.special == 0) {
        const auto bits = static_cast<int>(pack(flags, line.fields));
        if (id != 0 || bits != 0) {
            line.special = setIdentification;
            args = {id % 256, bits, 0, 0, id / 256};
        }
        return true;
    }
    if (line.special == floor3d && args[0] > 255) {
        args[4] = args[0] / 256;
        args[0] %= 256;
    } else if (line.special == floor3d && id > 0 && id <= 255) {
        args[1] |= floor3dHasId;
        args[4] = id;
        return true;
    }
    if (line.special == translucentLine)
        args[3] = static_cast<int>(pack(flags, line.fields));
    const IdPlace* place = idPlaceOf(line);
    if (!place || id > 255)
        return id == 0;
    if (place->alsoNeeded)
        return id == 0 || id == args[place->argument];
    args[place->argument] = id;
    return true;
}

} // namespace

int hexenIdOf(const Linedef& line) {
    if (line.special == setIdentification)
        return twoBytes(line.args);
    if (line.special == floor3d)
        return (line.args[1] & floor3dHasId) != 0 ? line.args[4] : 0;
    const IdPlace* place = idPlaceOf(line);
    return place ? line.args[place->argument] : 0;
}

std::array<int, 5> hexenArgumentsOf(const Linedef& line) {
    std::array args = line.args;
    if (line.special == floor3d && (args[1] & floor3dHasId) == 0)
        args[0] = twoBytes(args);
    return args;
}

bool takeFlag(Fields& fields, std::string_view key) {
    bool isSet = false;
    std::erase_if(fields, [&](const Field& field) {
        const bool* value = field.key == key ? std::get_if<bool>(&field.value) : nullptr;
        if (value)
            isSet = *value;
        return value != nullptr;
    });
    return isSet;
}

void putFlag(Fields& fields, std::string_view key) {
    if (!field::flag(fields, key))
        fields.push_back({std::string(key), true});
}

std::optional<Activation> takeActivation(Linedef& line, Losses& losses) {
    using enum Activation::Kind;
    if (field::flag(line.fields, "anycross")) {
        putFlag(line.fields, "playercross");
        putFlag(line.fields, "monstercross");
    }
    std::vector<Activation::Kind> ways;
    for (const Activation::Kind kind : {Use, Cross, Impact, Push, MonsterCross, MissileCross})
        if (takeFlag(line.fields, activationKeys[static_cast<std::size_t>(kind)]))
            ways.push_back(kind);
    const bool repeats = takeFlag(line.fields, "repeatspecial");
    bool monsters = takeFlag(line.fields, "monsteractivate");
    if (ways.empty())
        return std::nullopt;

    Activation::Kind kind = ways.front();
    if (kind == Cross)
        monsters |= std::erase(ways, MonsterCross) > 0;
    if (kind == Use || kind == Push)
        monsters |= takeFlag(line.fields, kind == Use ? "monsteruse" : "monsterpush");
    if (kind == Impact && std::erase(ways, MissileCross) > 0)
        kind = AnyMissile;
    if (kind == Use && line.flags.has(LineFlag::PassUse)) {
        kind = UseThrough;
        line.flags.set(LineFlag::PassUse, false);
    }
    if (ways.size() > 1 && line.special != 0)
        losses.add("of several ways to activate a special, one is kept");
    return Activation{kind, repeats, monsters};
}

void putActivation(Linedef& line, const Activation& activation) {
    using enum Activation::Kind;
    const auto put = [&](std::string_view key) { putFlag(line.fields, key); };
    if (activation.kind == UseThrough) {
        put("playeruse");
        line.flags.set(LineFlag::PassUse);
    } else if (activation.kind == AnyMissile) {
        put("impact");
        put("missilecross");
    } else if (activation.kind != Cross || line.special != 0) {
        put(activationKeys[static_cast<std::size_t>(activation.kind)]);
    }
    if (activation.repeats)
        put("repeatspecial");
    if (activation.monsters)
        put("monsteractivate");
}

void spellOut(Linedef& line, const TargetEngine& source) {
    const std::uint32_t bits = std::exchange(line.otherFlagBits, 0);
    if (source.dialect().format == MapFormat::Hexen) {
        spellOutId(line);
        putActivation(line, hexen::activationIn(bits));
        spell(bits, hexenLineBits, line.fields);
        return;
    }
    // The specification wants the tag in both places.
    line.args = {line.tag};
    if ((bits & reservedLineBit) == 0) {
        spellNameless(spell(bits, doomLineBitsOf(source), line.fields), line.fields);
        return;
    }
    spellNameless(bits | (line.flags.has(LineFlag::PassUse) ? passUseBit : 0), line.fields);
    line.flags.set(LineFlag::PassUse, false);
}

void spellOut(Thing& thing, const TargetEngine& source) {
    using enum ThingFlag;
    std::uint32_t bits = std::exchange(thing.otherFlagBits, 0);
    if (source.dialect().format == MapFormat::Hexen) {
        thing.flags.set(Friend, (bits & hexenFriendBit) != 0);
        bits = spell(bits & ~hexenFriendBit, hexenThingBits, thing.fields);
    } else if ((bits & reservedThingBit) != 0) {
        bits |= (thing.flags.has(Deathmatch) ? 0 : notDeathmatchBit) | (thing.flags.has(Coop) ? 0 : notCoopBit) |
                (thing.flags.has(Friend) ? doomFriendBit : 0);
        thing.flags.set(Deathmatch);
        thing.flags.set(Coop);
        thing.flags.set(Friend, false);
    }
    spellNameless(bits, thing.fields);
}

void packUp(Linedef& line, const TargetEngine& target, Losses& losses) {
    using enum Activation::Kind;
    // UDMF's -1 is no id.
    const int id = line.tag == -1 ? 0 : line.tag;
    const std::uint32_t garbage = takeGarbage(line.fields, reservedLineBit);
    if (target.dialect().format == MapFormat::Doom) {
        // Engines give the special the argument, and Doom's one tag must serve as both.
        line.tag = line.args[0] != 0 && (line.special != 0 || id == 0) ? line.args[0] : id;
        if (id != 0 && id != line.tag)
            losses.add("the id is replaced by the special's tag");
        if (line.args != std::array<int, 5>{line.tag} && line.args != std::array<int, 5>{})
            losses.add("arguments other than the tag are dropped");
        line.args = {};
        line.otherFlagBits = pack(doomLineBitsOf(target), line.fields);
        // The garbage would turn off a flag that has been set since.
        if (garbage != 0 && line.otherFlagBits == 0 && !line.flags.has(LineFlag::PassUse)) {
            line.flags.set(LineFlag::PassUse, (garbage & passUseBit) != 0);
            line.otherFlagBits = garbage & 0xFC00;
        }
        line.otherFlagBits |= packNameless(line.fields, 0xF400);
        return;
    }
    line.otherFlagBits = pack(hexenLineBits, line.fields);
    const Activation unset{.repeats = field::flag(line.fields, "repeatspecial"),
                           .monsters = field::flag(line.fields, "monsteractivate")};
    const auto given = takeActivation(line, losses);
    if (!given && line.special != 0 && !actsAtLoad(line.special))
        losses.add("a special that nothing activates is now activated by walking over it");
    Activation activation = given.value_or(unset);
    if (!hasZDoomAdditions(target)) {
        const Activation::Kind kind = activation.kind == AnyMissile ? Impact : activation.kind;
        const Activation plain{kind == UseThrough ? Use : kind, activation.repeats};
        if (std::exchange(activation, plain) != plain && line.special != 0)
            losses.add("of several ways to activate a special, one is kept");
    }
    line.otherFlagBits |= hexen::bitsOf(activation);
    if (line.flags.has(LineFlag::PassUse) && line.special != 0)
        losses.add("passuse is dropped");
    line.flags.set(LineFlag::PassUse, false);
    line.tag = 0;
    if (id < 0 || id > 0xFFFF || !packUpId(line, id, target))
        losses.add("the id is dropped");
}

void packUp(Thing& thing, const TargetEngine& target, Losses& losses) {
    using enum ThingFlag;
    for (const auto& [one, twin] : {std::pair(Skill1, Skill2), std::pair(Skill5, Skill4)}) {
        if (thing.flags.has(one) != thing.flags.has(twin))
            losses.add("skill 1 becomes as skill 2, and 5 as 4");
        thing.flags.set(one, thing.flags.has(twin));
    }
    const std::uint32_t garbage = takeGarbage(thing.fields, reservedThingBit);
    if (target.dialect().format == MapFormat::Hexen) {
        thing.otherFlagBits = packNameless(thing.fields, 0x8000) | pack(hexenThingBits, thing.fields) |
                              (thing.flags.has(Friend) ? hexenFriendBit : 0);
        thing.flags.set(Friend, false);
        return;
    }
    thing.otherFlagBits = packNameless(thing.fields, 0xFE00);
    // The garbage would undo a flag that has been changed since.
    if (garbage != 0 && thing.flags.has(Deathmatch) && thing.flags.has(Coop) && !thing.flags.has(Friend)) {
        thing.flags.set(Deathmatch, (garbage & notDeathmatchBit) == 0);
        thing.flags.set(Coop, (garbage & notCoopBit) == 0);
        thing.flags.set(Friend, (garbage & doomFriendBit) != 0);
        thing.otherFlagBits = garbage & 0xFF00;
    }
}

} // namespace wadwright
