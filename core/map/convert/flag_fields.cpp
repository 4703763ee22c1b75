#include "core/map/convert/flag_fields.h"

#include "core/map/convert/action_equivalents.h"
#include "core/map/convert/conversion_job.h"
#include "core/map/field_values.h"

#include <algorithm>
#include <span>

namespace wadwright {
namespace {

/// Returns whether the special takes effect when the map loads and needs no activation. Such specials set up
/// polyobjects, slopes, scrollers and the like.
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
/// ZDoom reads these line flags from an argument of Line_SetIdentification and of TranslucentLine.
constexpr NamedBit argumentBits[] = {{1, "zoneboundary"},      {2, "jumpover"},       {4, "blockfloaters"},
                                     {8, "clipmidtex"},        {16, "wrapmidtex"},    {32, "midtex3d"},
                                     {64, "checkswitchrange"}, {128, "firstsideonly"}};

/// Old editors set these two bits along with garbage, so engines ignore all non-vanilla bits when they are set.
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

/// Says which argument of a special holds the line's id.
struct LineIdArgument {
    int special = 0;
    std::size_t argument = 0;
    bool isAlsoUsedBySpecial = false; ///< The special itself uses the argument, so it stays in UDMF too.
};
constexpr LineIdArgument lineIdArguments[] = {
    {1, 3}, {5, 4}, {156, 1}, {181, 2}, {translucentLine, 0, true}, {215, 0}, {222, 0, true}, {staticInit, 0, true}};

const LineIdArgument* findLineIdArgument(const Linedef& line) {
    const auto* found = std::ranges::find(lineIdArguments, line.special, &LineIdArgument::special);
    return found == std::end(lineIdArguments) || (line.special == staticInit && line.args[1] != initSectorLink)
               ? nullptr
               : found;
}

/// Returns the extended line flags of the Doom format. Heretic has only the first, even in GZDoom.
NamedBits doomLineBitsOf(const TargetEngine& engine) {
    return numberingOf(engine) == SpecialNumbering::Doom ? NamedBits(doomLineBits) : NamedBits(doomLineBits).first(1);
}

/// Returns a 16-bit value whose low byte is the first argument and whose high byte is the last.
int joinHighAndLowBytes(const std::array<int, 5>& args) {
    return (args[0] & 255) + 256 * (args[4] & 255);
}

/// Adds a field for each named bit that is set, and returns the remaining bits.
std::uint32_t unpackBits(std::uint32_t bits, NamedBits names, Fields& fields) {
    for (const NamedBit& bit : names) {
        if ((bits & bit.mask) != 0)
            fields.push_back({std::string(bit.key), true});
        bits &= ~bit.mask;
    }
    return bits;
}

std::uint32_t packBits(NamedBits names, Fields& fields) {
    std::uint32_t bits = 0;
    for (const NamedBit& bit : names)
        bits |= takeFlag(fields, bit.key) ? bit.mask : 0;
    return bits;
}

void unpackUnknownBits(std::uint32_t bits, Fields& fields) {
    if (bits != 0)
        fields.push_back({std::string(unknownBitsKey), std::int64_t{bits}});
}

/// Removes `user_flagbits` and returns its bits, but only if they all lie within `freeBits`, the bits that have no
/// other meaning in the format. Otherwise it returns 0.
std::uint32_t packUnknownBits(Fields& fields, std::uint32_t freeBits) {
    const auto found = std::ranges::find(fields, unknownBitsKey, &Field::key);
    const auto* storedBits = found == fields.end() ? nullptr : std::get_if<std::int64_t>(&found->value);
    if (!storedBits || (*storedBits & ~std::int64_t{freeBits}) != 0)
        return 0;
    const auto bits = static_cast<std::uint32_t>(*storedBits);
    fields.erase(found);
    return bits;
}

/// Removes and returns the bits that were preserved only because the `reserved` bit made engines ignore them.
std::uint32_t takeGarbageBits(Fields& fields, std::uint32_t reserved) {
    const auto* storedBits = std::get_if<std::int64_t>(field::find(fields, unknownBitsKey));
    return storedBits && (*storedBits & reserved) != 0 ? packUnknownBits(fields, 0xFFFF) : 0;
}

void unpackLineId(Linedef& line) {
    auto& args = line.args;
    line.tag = hexenIdOf(line);
    if (line.special == setIdentification) {
        unpackBits(static_cast<std::uint32_t>(args[1]), argumentBits, line.fields);
        line.special = 0;
        args = {};
    } else if (line.special == floor3d) {
        args = hexenArgumentsOf(line);
        args[1] &= ~floor3dHasId;
        args[4] = 0;
    } else if (const LineIdArgument* idArgument = findLineIdArgument(line)) {
        if (!idArgument->isAlsoUsedBySpecial)
            args[idArgument->argument] = 0;
        if (line.special == translucentLine)
            unpackBits(static_cast<std::uint32_t>(std::exchange(args[3], 0)), argumentBits, line.fields);
    }
}

/// Stores the line's id in its arguments. Returns false if the Hexen format cannot hold the id on this line.
bool packLineId(Linedef& line, int id, const TargetEngine& target) {
    // Only GZDoom reads flags from the arguments, and Hexen reads one byte of the id.
    const NamedBits flags = target.port() == Port::ZDoom ? NamedBits(argumentBits) : NamedBits();
    if (id > 255 && !hasZDoomAdditions(target))
        return false;
    auto& args = line.args;
    if (line.special == 0) {
        const auto bits = static_cast<int>(packBits(flags, line.fields));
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
        args[3] = static_cast<int>(packBits(flags, line.fields));
    const LineIdArgument* idArgument = findLineIdArgument(line);
    if (!idArgument || id > 255)
        return id == 0;
    if (idArgument->isAlsoUsedBySpecial)
        return id == 0 || id == args[idArgument->argument];
    args[idArgument->argument] = id;
    return true;
}

} // namespace

int hexenIdOf(const Linedef& line) {
    if (line.special == setIdentification)
        return joinHighAndLowBytes(line.args);
    if (line.special == floor3d)
        return (line.args[1] & floor3dHasId) != 0 ? line.args[4] : 0;
    const LineIdArgument* idArgument = findLineIdArgument(line);
    return idArgument ? line.args[idArgument->argument] : 0;
}

std::array<int, 5> hexenArgumentsOf(const Linedef& line) {
    std::array args = line.args;
    if (line.special == floor3d && (args[1] & floor3dHasId) == 0)
        args[0] = joinHighAndLowBytes(args);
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
    std::vector<Activation::Kind> kinds;
    for (const Activation::Kind kind : {Use, Cross, Impact, Push, MonsterCross, MissileCross})
        if (takeFlag(line.fields, activationKeys[static_cast<std::size_t>(kind)]))
            kinds.push_back(kind);
    const bool repeats = takeFlag(line.fields, "repeatspecial");
    bool monsters = takeFlag(line.fields, "monsteractivate");
    if (kinds.empty())
        return std::nullopt;

    Activation::Kind kind = kinds.front();
    if (kind == Cross)
        monsters |= std::erase(kinds, MonsterCross) > 0;
    if (kind == Use || kind == Push)
        monsters |= takeFlag(line.fields, kind == Use ? "monsteruse" : "monsterpush");
    if (kind == Impact && std::erase(kinds, MissileCross) > 0)
        kind = AnyMissile;
    if (kind == Use && line.flags.has(LineFlag::PassUse)) {
        kind = UseThrough;
        line.flags.set(LineFlag::PassUse, false);
    }
    if (kinds.size() > 1 && line.special != 0)
        losses.add("the special has several activation types, and only one is kept");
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

void unpackToFields(Linedef& line, const TargetEngine& source) {
    const std::uint32_t bits = std::exchange(line.otherFlagBits, 0);
    if (source.dialect().format == MapFormat::Hexen) {
        unpackLineId(line);
        putActivation(line, hexen::activationIn(bits));
        unpackBits(bits, hexenLineBits, line.fields);
        return;
    }
    // The UDMF specification requires the tag both as the id and as the first argument.
    line.args = {line.tag};
    if ((bits & reservedLineBit) == 0) {
        unpackUnknownBits(unpackBits(bits, doomLineBitsOf(source), line.fields), line.fields);
        return;
    }
    unpackUnknownBits(bits | (line.flags.has(LineFlag::PassUse) ? passUseBit : 0), line.fields);
    line.flags.set(LineFlag::PassUse, false);
}

void unpackToFields(Thing& thing, const TargetEngine& source) {
    using enum ThingFlag;
    std::uint32_t bits = std::exchange(thing.otherFlagBits, 0);
    if (source.dialect().format == MapFormat::Hexen) {
        thing.flags.set(Friend, (bits & hexenFriendBit) != 0);
        bits = unpackBits(bits & ~hexenFriendBit, hexenThingBits, thing.fields);
    } else if ((bits & reservedThingBit) != 0) {
        bits |= (thing.flags.has(Deathmatch) ? 0 : notDeathmatchBit) | (thing.flags.has(Coop) ? 0 : notCoopBit) |
                (thing.flags.has(Friend) ? doomFriendBit : 0);
        thing.flags.set(Deathmatch);
        thing.flags.set(Coop);
        thing.flags.set(Friend, false);
    }
    unpackUnknownBits(bits, thing.fields);
}

void packFromFields(Linedef& line, const TargetEngine& target, Losses& losses) {
    using enum Activation::Kind;
    // In UDMF, -1 means that the line has no id.
    const int id = line.tag == -1 ? 0 : line.tag;
    const std::uint32_t garbage = takeGarbageBits(line.fields, reservedLineBit);
    if (target.dialect().format == MapFormat::Doom) {
        // In UDMF the special's target is the first argument. The Doom format has one tag for both that and the id.
        line.tag = line.args[0] != 0 && (line.special != 0 || id == 0) ? line.args[0] : id;
        if (id != 0 && id != line.tag)
            losses.add("the id is replaced by the special's tag");
        if (line.args != std::array<int, 5>{line.tag} && line.args != std::array<int, 5>{})
            losses.add("arguments other than the tag are dropped");
        line.args = {};
        line.otherFlagBits = packBits(doomLineBitsOf(target), line.fields);
        // Garbage bits are restored only if no extended flag has been set since, because they would disable it.
        if (garbage != 0 && line.otherFlagBits == 0 && !line.flags.has(LineFlag::PassUse)) {
            line.flags.set(LineFlag::PassUse, (garbage & passUseBit) != 0);
            line.otherFlagBits = garbage & 0xFC00;
        }
        line.otherFlagBits |= packUnknownBits(line.fields, 0xF400);
        return;
    }
    line.otherFlagBits = packBits(hexenLineBits, line.fields);
    const Activation defaultActivation{.repeats = field::flag(line.fields, "repeatspecial"),
                                       .monsters = field::flag(line.fields, "monsteractivate")};
    const auto explicitActivation = takeActivation(line, losses);
    if (!explicitActivation && line.special != 0 && !actsAtLoad(line.special))
        losses.add("a special without activation flags is now activated by walking over the line");
    Activation activation = explicitActivation.value_or(defaultActivation);
    if (!hasZDoomAdditions(target)) {
        const Activation::Kind kind = activation.kind == AnyMissile ? Impact : activation.kind;
        const Activation simplified{kind == UseThrough ? Use : kind, activation.repeats};
        if (std::exchange(activation, simplified) != simplified && line.special != 0)
            losses.add("the special has several activation types, and only one is kept");
    }
    line.otherFlagBits |= hexen::bitsOf(activation);
    if (line.flags.has(LineFlag::PassUse) && line.special != 0)
        losses.add("passuse is dropped");
    line.flags.set(LineFlag::PassUse, false);
    line.tag = 0;
    if (id < 0 || id > 0xFFFF || !packLineId(line, id, target))
        losses.add("the id is dropped");
}

void packFromFields(Thing& thing, const TargetEngine& target, Losses& losses) {
    using enum ThingFlag;
    for (const auto& [skill, pairedSkill] : {std::pair(Skill1, Skill2), std::pair(Skill5, Skill4)}) {
        if (thing.flags.has(skill) != thing.flags.has(pairedSkill))
            losses.add("skill 1 now follows the skill 2 flag, and skill 5 the skill 4 flag");
        thing.flags.set(skill, thing.flags.has(pairedSkill));
    }
    const std::uint32_t garbage = takeGarbageBits(thing.fields, reservedThingBit);
    if (target.dialect().format == MapFormat::Hexen) {
        thing.otherFlagBits = packUnknownBits(thing.fields, 0x8000) | packBits(hexenThingBits, thing.fields) |
                              (thing.flags.has(Friend) ? hexenFriendBit : 0);
        thing.flags.set(Friend, false);
        return;
    }
    thing.otherFlagBits = packUnknownBits(thing.fields, 0xFE00);
    // Garbage bits are restored only if these flags are unchanged, because they would undo the change.
    if (garbage != 0 && thing.flags.has(Deathmatch) && thing.flags.has(Coop) && !thing.flags.has(Friend)) {
        thing.flags.set(Deathmatch, (garbage & notDeathmatchBit) == 0);
        thing.flags.set(Coop, (garbage & notCoopBit) == 0);
        thing.flags.set(Friend, (garbage & doomFriendBit) != 0);
        thing.otherFlagBits = garbage & 0xFF00;
    }
}

} // namespace wadwright
