#include "core/definitions/actors/dehacked_things.h"

#include "core/definitions/sprite_names.h"
#include "core/game/features.h"

#include <algorithm>
#include <ranges>

namespace wadwright {
namespace {

enum ThingBit : unsigned {
    SpecialBit = 0x1,
    SolidBit = 0x2,
    NoSectorBit = 0x8,
    NoBlockmapBit = 0x10,
    SpawnCeilingBit = 0x100,
    NoClipBit = 0x1000,
    FloatBit = 0x4000,
    ShadowBit = 0x40000,
    CountKillBit = 0x400000,
};

/// The bits are numbers or names, with any of several separators between them.
int parseThingBits(const std::string& text) {
    static const std::map<std::string, unsigned> names{{"special", SpecialBit},
                                                       {"solid", SolidBit},
                                                       {"nosector", NoSectorBit},
                                                       {"noblockmap", NoBlockmapBit},
                                                       {"spawnceiling", SpawnCeilingBit},
                                                       {"noclip", NoClipBit},
                                                       {"float", FloatBit},
                                                       {"shadow", ShadowBit},
                                                       {"countkill", CountKillBit}};
    unsigned bits = 0;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(",+| \t", start), text.size());
        const std::string word = lowerCased(text.substr(start, end - start));
        if (const auto named = names.find(word); named != names.end())
            bits |= named->second;
        else if (const auto number = numberIn(word); number && std::abs(*number) < 0x1p32)
            bits |= static_cast<unsigned>(static_cast<std::int64_t>(*number));
        start = end + 1;
    }
    return static_cast<int>(bits);
}

struct PatchedThing {
    DehackedThing values;
    bool hasNewNumber = false;
    std::string name;
    std::string group;
    std::string source;
};

/// Doom's things and frames after some patches.
class PatchedGame {
public:
    PatchedGame(const DehackedTables& stock, std::span<const DehackedPatch> patches)
        : m_spriteNames(spriteNamesByNumber(patches)) {
        for (int block = 1; const DehackedThing& thing : stock.things)
            things[block++].values = thing;
        for (int number = 0; const DehackedFrame& frame : stock.frames)
            m_frames[number++] = frame;
        for (const DehackedPatch& patch : patches) {
            for (const DehackedBlock& block : patch.blocks) {
                if (block.kind == "thing")
                    applyThing(patch, block);
                else if (block.kind == "frame")
                    applyFrame(block);
            }
        }
    }

    /// Returns the first visible sprite frame that lasts, and whether it is bright.
    [[nodiscard]] std::pair<std::string, bool> spawnSprite(const DehackedThing& thing) const {
        constexpr int brightBit = 0x8000;
        constexpr int letters = 29;
        std::pair<std::string, bool> instant;
        int number = (static_cast<unsigned>(thing.bits) & NoSectorBit) != 0 ? 0 : thing.spawnFrame;
        for (int step = 0; number != 0 && m_frames.contains(number) && step < definition_limits::chainLength; ++step) {
            const DehackedFrame& frame = m_frames.at(number);
            const auto name = m_spriteNames.find(frame.sprite);
            const int letter = frame.subnumber & (brightBit - 1);
            if (name != m_spriteNames.end() && name->second != "TNT1" && letter < letters) {
                std::pair sprite(name->second + static_cast<char>('A' + letter), (frame.subnumber & brightBit) != 0);
                if (frame.tics != 0)
                    return sprite;
                if (instant.first.empty())
                    instant = sprite;
            }
            number = frame.tics < 0 ? 0 : frame.next;
        }
        return instant;
    }

    std::map<int, PatchedThing> things;

private:
    void applyThing(const DehackedPatch& patch, const DehackedBlock& block) {
        constexpr double fixedPointUnit = 65536;
        PatchedThing& thing = things[block.number];
        DehackedThing& values = thing.values;
        thing.source = formatted("{}: line {}", patch.label, block.line);
        thing.hasNewNumber = thing.hasNewNumber || block.fields.contains("id #");
        values.type = block.integer("id #").value_or(values.type);
        values.spawnFrame = block.integer("initial frame").value_or(values.spawnFrame);
        values.speed = block.integer("speed").value_or(values.speed);
        if (const auto width = block.integer("width"))
            values.radius = std::max(*width, 0) / fixedPointUnit;
        if (const auto height = block.integer("height"))
            values.height = std::max(*height, 0) / fixedPointUnit;
        if (const auto bits = block.fields.find("bits"); bits != block.fields.end())
            values.bits = parseThingBits(bits->second);
        if (const auto group = block.fields.find("$category"); group != block.fields.end())
            thing.group = plainTitle(group->second);
        if (!block.name.empty())
            thing.name = plainTitle(block.name);
    }

    void applyFrame(const DehackedBlock& block) {
        // A frame beyond the game's own starts out invisible and endless.
        constexpr int invisibleSprite = 138;
        DehackedFrame& frame =
            m_frames.try_emplace(block.number, DehackedFrame{invisibleSprite, 0, -1, block.number}).first->second;
        frame = {block.integer("sprite number").value_or(frame.sprite),
                 block.integer("sprite subnumber").value_or(frame.subnumber),
                 block.integer("duration").value_or(frame.tics), block.integer("next frame").value_or(frame.next)};
    }

    std::map<int, DehackedFrame> m_frames;
    std::map<int, std::string> m_spriteNames;
};

ThingCategory categoryOfBits(int bits, bool isVisible) {
    using enum ThingCategory;
    const auto has = [&](ThingBit bit) { return (static_cast<unsigned>(bits) & bit) != 0; };
    return has(CountKillBit) ? Monster
           : has(SpecialBit) ? Powerup
           : !isVisible      ? Marker
           : has(SolidBit)   ? Obstacle
                             : Decoration;
}

/// `before` is the actor without any patch, if the game has a thing type for it. `type` then starts as that type.
void applyPatchedValues(ThingType& type, const PatchedThing& thing, const DehackedThing* before) {
    const DehackedThing& values = thing.values;
    const auto has = [&](ThingBit bit) { return (static_cast<unsigned>(values.bits) & bit) != 0; };
    const ThingCategory category = categoryOfBits(values.bits, !type.sprite.empty());
    // The game's own category is finer than the bits, and stays unless they say that it is another kind of thing now.
    constexpr unsigned shootableBit = 0x4;
    const bool isUncountedMonster =
        type.category == ThingCategory::Monster && (static_cast<unsigned>(values.bits) & shootableBit) != 0;
    if (!before || (!isUncountedMonster && category != categoryOfBits(before->bits, !type.sprite.empty())) ||
        (type.category == ThingCategory::Monster && !isUncountedMonster))
        type.category = category;
    type.type = values.type;
    type.radius = static_cast<float>(values.radius);
    type.height = static_cast<float>(values.height);
    type.hangs = has(SpawnCeilingBit);
    type.solid = has(SolidBit) && !has(NoBlockmapBit) && !has(NoClipBit);
    type.floats = has(FloatBit);
    type.speed = static_cast<float>(values.speed);
    type.renderStyle = has(ShadowBit) ? "fuzzy" : "normal";
    type.source = thing.source;
    type.group = thing.group;
    if (!thing.name.empty())
        type.name = thing.name;
}

/// Returns the map that a title such as "level 7: dead simple" or "E1M1: Hangar" belongs to, as BEX names end.
std::string mapInTitle(std::string_view title) {
    std::string start = upperCased(title.substr(0, title.find(':')));
    if (!title.contains(':'))
        return {};
    if (start.size() == 4 && start[0] == 'E' && start[2] == 'M')
        return start;
    for (const std::string_view word : {"LEVEL", "MAP"})
        if (start.starts_with(word))
            if (const auto number = numberIn(trimmed(std::string_view(start).substr(word.size()))))
                return formatted("{}", *number);
    return {};
}

} // namespace

DehackedNumbers applyDehacked(std::span<const DehackedPatch> patches, const DehackedTables& stock,
                              std::map<int, ThingType>& things) {
    const PatchedGame original(stock, {});
    const PatchedGame patched(stock, patches);
    DehackedNumbers numbers;
    std::map<int, ThingType> renumbered;
    for (const auto& [block, thing] : patched.things) {
        const auto old = original.things.find(block);
        const DehackedThing* before = old == original.things.end() ? nullptr : &old->second.values;
        const auto stockType = before ? things.find(before->type) : things.end();
        if (stockType == things.end())
            before = nullptr;
        ThingType type = before ? stockType->second : ThingType{.name = formatted("Thing {}", block)};
        if (const auto sprite = patched.spawnSprite(thing.values); !before || sprite != original.spawnSprite(*before)) {
            std::tie(type.sprite, type.fullBright) = sprite;
            type.doom2Only = false;
        }
        if (!thing.source.empty())
            applyPatchedValues(type, thing, before);
        if (before) {
            stockType->second = type;
            stockType->second.type = before->type;
        }
        // GZDoom takes the game's own numbers from its MAPINFO, so they keep working there.
        if (before && before->type != thing.values.type) {
            stockType->second.ports = type.ports & PortSet{Port::ZDoom};
            numbers.removed.insert(before->type);
        }
        if (thing.hasNewNumber && thing.values.type != -1 && thing.values.type != 0) {
            type.ports = block >= 1 && block <= lastVanillaThingBlock ? PortSet::all() : feature::readsExtendedDehacked;
            renumbered[type.type] = type;
        }
    }
    for (auto& [number, type] : renumbered) {
        // The engines place a start before they look for an actor with that number.
        ThingType& entry = things.try_emplace(number, type).first->second;
        if (entry.category != ThingCategory::Player || entry.ports != PortSet::all())
            entry = std::move(type);
        numbers.given.insert(number);
    }
    return numbers;
}

void addDehackedStrings(const DehackedPatch& patch, std::string_view titlePrefix, StringTable& strings) {
    for (const TextReplacement& text : patch.texts)
        if (const std::string map = mapInTitle(text.from); !map.empty())
            strings.set(formatted("{}{}", titlePrefix, map), text.to);
    for (const DehackedBlock& block : patch.blocks)
        if (block.kind == "[strings]")
            for (const auto& [name, text] : block.fields)
                strings.set(name, text);
}

std::string levelTitleIn(const StringTable& strings, std::string_view titlePrefix, std::string_view map) {
    const std::string title = strings.titleFor(formatted("${}{}", titlePrefix, mapInTitle(formatted("{}:", map))));
    return mapInTitle(title).empty() ? title : std::string(trimmed(title.substr(title.find(':') + 1)));
}

} // namespace wadwright
