#include "core/edit/operations/builders/special_presets.h"

#include "core/edit/properties/properties.h"
#include "core/map/dialect.h"
#include "core/map/hexen_bits.h"

#include <charconv>

namespace wadwright {
namespace {

using Trigger = LineSpecial::Trigger;

// These are Doom's speeds and delays. The speed argument of an action special is in eighths of a unit per tic.
constexpr int doorSpeed = 16;
constexpr int doorDelay = 150;
constexpr int liftSpeed = 32;
constexpr int liftDelay = 105;

/// These UDMF fields belong to the line's old special, and are removed when it is replaced.
constexpr std::array activationFields{"playercross", "playeruse",   "monstercross", "monsteruse", "impact",
                                      "playerpush",  "monsterpush", "missilecross", "anycross",   "repeatspecial",
                                      "locknumber",  "arg0str",     "arg1str"};

int mapNumberOf(std::string_view name) {
    int number = 0;
    if (name.starts_with("MAP"))
        std::from_chars(std::to_address(name.begin() + 3), std::to_address(name.end()), number);
    return number;
}

/// ZDoom's extra specials are unavailable in Hexen, and in the `hexen` UDMF namespace of any game.
bool hasOnlyHexenSpecials(const Map& map, Game game) {
    return game == Game::Hexen || namespaceOf(map) == "hexen";
}

Result<> setActivation(Document& document, LinedefId line, const SpecialPreset& preset) {
    return changeProperty(document, line, preset.trigger == Trigger::Walk ? "playercross" : "playeruse", true)
        .and_then([&] { return preset.repeats ? changeProperty(document, line, "repeatspecial", true) : Result<>(); });
}

} // namespace

std::vector<LockType> doorLocks(const GameTables& tables) {
    return tables.locks | std::views::values | std::views::filter(&LockType::isOffered) |
           std::ranges::to<std::vector>();
}

SpecialPreset doorPreset(const Map& map, int lock) {
    if (hasHexenSpecials(map))
        return {.special = lock == 0 ? 12 : 13, .args = {0, doorSpeed, doorDelay, lock}};
    switch (lock) {
    case 129: return {.special = 28};
    case 130: return {.special = 26};
    case 131: return {.special = 27};
    default: return {.special = 1};
    }
}

SpecialPreset liftPreset(const Map& map, Game game, Trigger trigger) {
    if (!hasHexenSpecials(map))
        return {.special = trigger == Trigger::Walk ? 88 : 62, .trigger = trigger};
    // Hexen's own lift stops 8 units above the lowest floor, so use ZDoom's lift where it is available.
    return {
        .special = hasOnlyHexenSpecials(map, game) ? 62 : 206, .args = {0, liftSpeed, liftDelay}, .trigger = trigger};
}

SpecialPreset teleporterPreset(const Map& map) {
    const bool usesActionSpecials = hasHexenSpecials(map);
    return {.special = usesActionSpecials ? 70 : 97, .trigger = Trigger::Walk, .usesThingId = usesActionSpecials};
}

SpecialPreset exitPreset(const Map& map, Game game, Trigger trigger) {
    if (!hasHexenSpecials(map))
        return {.special = trigger == Trigger::Walk ? 52 : 11, .trigger = trigger, .repeats = false};
    if (hasOnlyHexenSpecials(map, game))
        return {.special = 74, .args = {mapNumberOf(map.name) + 1}, .trigger = trigger};
    return {.special = 243, .trigger = trigger, .repeats = false};
}

Result<> setLineSpecial(Document& document, LinedefId line, const SpecialPreset& preset, int tag) {
    Transaction edit(document, "Set special");
    const bool usesActionSpecials = hasHexenSpecials(edit.map());
    const MapFormat format = edit.map().format;
    edit.change(line, [&](Linedef& linedef) {
        linedef.special = preset.special;
        linedef.args = preset.args;
        if (tag != 0 && format != MapFormat::Doom)
            linedef.args[0] = tag;
        if (!usesActionSpecials)
            linedef.tag = tag;
        if (format == MapFormat::Hexen)
            linedef.otherFlagBits &= ~(hexen::activationBits | hexen::repeatBit);
        std::erase_if(linedef.fields,
                      [](const Field& field) { return std::ranges::contains(activationFields, field.key); });
    });
    return (usesActionSpecials ? setActivation(document, line, preset) : Result<>()).and_then([&] {
        return edit.commit();
    });
}

} // namespace wadwright
