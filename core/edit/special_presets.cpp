#include "core/edit/special_presets.h"

#include "core/edit/properties.h"
#include "core/map/dialect.h"
#include "core/map/hexen_bits.h"

#include <charconv>

namespace wadwright {
namespace {

using Trigger = LineSpecial::Trigger;

// An action special's speed is in eighths of a unit a tic. These are Doom's speeds and waits.
constexpr int doorSpeed = 16;
constexpr int doorWait = 150;
constexpr int liftSpeed = 32;
constexpr int liftWait = 105;

/// The fields that belong to the special that a line had.
constexpr std::array specialsFields{"playercross", "playeruse",     "monstercross", "monsteruse",
                                    "impact",      "playerpush",    "monsterpush",  "missilecross",
                                    "anycross",    "repeatspecial", "locknumber"};

int mapNumberOf(std::string_view name) {
    int number = 0;
    if (name.starts_with("MAP"))
        std::from_chars(std::to_address(name.begin() + 3), std::to_address(name.end()), number);
    return number;
}

/// In Hexen, and in the UDMF namespace `hexen` of any game, there are none of ZDoom's specials.
bool hasOnlyHexenSpecials(const Map& map, Game game) {
    return game == Game::Hexen || namespaceOf(map) == "hexen";
}

Result<> activate(Document& document, LinedefId line, const SpecialPreset& preset) {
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
        return {.special = lock == 0 ? 12 : 13, .args = {0, doorSpeed, doorWait, lock}};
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
    // Hexen's own lift stops 8 units short.
    return {
        .special = hasOnlyHexenSpecials(map, game) ? 62 : 206, .args = {0, liftSpeed, liftWait}, .trigger = trigger};
}

SpecialPreset teleporterPreset(const Map& map) {
    const bool isAction = hasHexenSpecials(map);
    return {.special = isAction ? 70 : 97, .trigger = Trigger::Walk, .tagsThing = isAction};
}

SpecialPreset exitPreset(const Map& map, Game game, Trigger trigger) {
    if (!hasHexenSpecials(map))
        return {.special = trigger == Trigger::Walk ? 52 : 11, .trigger = trigger, .repeats = false};
    if (hasOnlyHexenSpecials(map, game))
        return {.special = 74, .args = {mapNumberOf(map.name) + 1}, .trigger = trigger};
    return {.special = 243, .trigger = trigger, .repeats = false};
}

Result<> armLine(Document& document, LinedefId line, const SpecialPreset& preset, int tag) {
    Transaction edit(document, "Set special");
    const bool isAction = hasHexenSpecials(edit.map());
    const MapFormat format = edit.map().format;
    edit.change(line, [&](Linedef& armed) {
        armed.special = preset.special;
        armed.args = preset.args;
        if (tag != 0 && format != MapFormat::Doom)
            armed.args[0] = tag;
        if (!isAction)
            armed.tag = tag;
        if (format == MapFormat::Hexen)
            armed.otherFlagBits &= ~(hexen::activationBits | hexen::repeatBit);
        std::erase_if(armed.fields,
                      [](const Field& field) { return std::ranges::contains(specialsFields, field.key); });
    });
    return (isAction ? activate(document, line, preset) : Result<>()).and_then([&] { return edit.commit(); });
}

} // namespace wadwright
