#include "core/game_tables/load_tables.h"

#include "core/game_tables/read_line_special.h"
#include "core/game_tables/table_file.h"

#include <algorithm>
#include <ranges>

namespace wadwright {
namespace {

ThingType readThing(TableEntry& entry) {
    using enum ThingCategory;
    return {.type = entry.integer("type"),
            .name = entry.text("name"),
            .category = entry.choice<ThingCategory>("category", {{"player", Player},
                                                                 {"monster", Monster},
                                                                 {"weapon", Weapon},
                                                                 {"ammo", Ammo},
                                                                 {"health", Health},
                                                                 {"powerup", Powerup},
                                                                 {"key", Key},
                                                                 {"obstacle", Obstacle},
                                                                 {"light", Light},
                                                                 {"decoration", Decoration},
                                                                 {"marker", Marker}}),
            .sprite = entry.text("sprite", ""),
            .radius = static_cast<float>(entry.number("radius")),
            .height = static_cast<float>(entry.number("height")),
            .hangs = entry.flag("hangs"),
            .fullBright = entry.flag("fullBright"),
            .ports = entry.ports(),
            .doom2Only = entry.flag("doom2Only"),
            .solid = entry.flag("solid"),
            .arguments = entry.texts("arguments") |
                         std::views::transform([](const std::string& title) { return ThingArgument{title}; }) |
                         std::ranges::to<std::vector>(),
            .className = entry.text("class", "")};
}

AnimationRule readAnimation(TableEntry& entry) {
    return {.isFlat = entry.choice<bool>("kind", {{"flat", true}, {"wall", false}}),
            .first = entry.text("first"),
            .last = entry.text("last"),
            .ticsPerFrame = entry.integer("tics")};
}

SectorSpecial readSectorSpecial(TableEntry& entry) {
    return {.number = entry.integer("number"),
            .name = entry.text("name"),
            .ignoredWithBits = entry.flag("onlyAlone"),
            .ports = entry.ports()};
}

SectorBits readSectorBits(TableEntry& entry) {
    return {.group = entry.text("group"),
            .mask = entry.integer("mask"),
            .value = entry.integer("value"),
            .name = entry.text("name"),
            .ports = entry.ports()};
}

DefaultTextures readDefaultTextures(TableEntry& entry) {
    return {.game = entry.text("game"),
            .episodic = entry.flag("episodic"),
            .wall = entry.text("wall"),
            .floor = entry.text("floor"),
            .ceiling = entry.text("ceiling"),
            .door = entry.text("door"),
            .doorTrack = entry.text("doorTrack"),
            .doorFlat = entry.text("doorFlat")};
}

FlagType readFlag(TableEntry& entry) {
    using enum FlagType::Use;
    return {.udmf = entry.text("udmf"),
            .title = entry.text("title"),
            .ports = entry.ports(),
            .use = entry.choice<FlagType::Use>("use", {{"actions", Actions}, {"activation", Activation}}, Anywhere)};
}

LockType readLockType(TableEntry& entry) {
    return {.number = entry.integer("number"),
            .name = entry.text("name"),
            .anyOf = entry.integers("anyOf"),
            .allOf = entry.integers("allOf"),
            .isOffered = entry.flag("offered"),
            .ports = entry.ports()};
}

KnownField readField(TableEntry& entry) {
    using enum KnownField::Type;
    return {.element = entry.text("element"),
            .key = entry.text("key"),
            .type = entry.choice<KnownField::Type>(
                "type", {{"flag", Flag}, {"whole", Integer}, {"real", Real}, {"text", Text}}),
            .title = entry.text("title"),
            .ports = entry.ports(),
            .min = entry.optionalNumber("min"),
            .max = entry.optionalNumber("max")};
}

using AddEntry = std::function<void(TableEntry&)>;

template <class Value>
AddEntry addTo(std::vector<Value>& table, Value (*read)(TableEntry&)) {
    return [&table, read](TableEntry& entry) { table.push_back(read(entry)); };
}

template <class Value>
AddEntry addTo(std::map<int, Value>& table, Value (*read)(TableEntry&), int Value::* number) {
    return [&table, read, number](TableEntry& entry) {
        const Value value = read(entry);
        if (!table.emplace(value.*number, value).second)
            entry.reject(formatted("{} is listed twice", value.*number));
    };
}

struct TableFile {
    std::string name;
    std::string_view format;
    AddEntry add;
};

Result<> readAll(Game game, const std::vector<TableFile>& files) {
    for (const TableFile& file : files) {
        const auto add = [&](TableEntry& entry) {
            if (entry.isFor(game))
                file.add(entry);
        };
        if (auto read = readTableFile(QString::fromStdString(":/games/" + file.name + ".json"),
                                      formatted("wadwright-{}", file.format), add);
            !read)
            return read;
    }
    return {};
}

Result<> readSharedTables(GameTables& tables) {
    std::map<std::string, ActionArgument> arguments;
    tables.actionSectors.mask = 255;
    return readAll(
        tables.game,
        {{"doom_lines", "lines", addTo(tables.lineSpecials, readLineSpecial, &LineSpecial::number)},
         {"action_arguments", "arguments",
          [&](TableEntry& entry) { arguments.emplace(entry.text("id"), readActionArgument(entry)); }},
         {"actions", "actions",
          [&](TableEntry& entry) {
              const ActionSpecial special = readActionSpecial(entry, arguments);
              if (!tables.actionSpecials.emplace(special.effect.number, special).second)
                  entry.reject(formatted("{} is listed twice", special.effect.number));
          }},
         {"action_sectors", "sectors", addTo(tables.actionSectors.specials, readSectorSpecial, &SectorSpecial::number)},
         {"action_sector_bits", "sector-bits", addTo(tables.actionSectors.bits, readSectorBits)},
         {"line_flags", "flags", addTo(tables.lineFlags, readFlag)},
         {"thing_flags", "flags", addTo(tables.thingFlags, readFlag)},
         {"udmf_fields", "fields", addTo(tables.fields, readField)},
         {"default_textures", "default-textures", addTo(tables.defaultTextures, readDefaultTextures)}});
}

/// Reads Heretic's specials and animations. Heretic has the line specials of an early version of Doom, and gives a few
/// of them other meanings.
Result<> readHereticTables(GameTables& tables) {
    constexpr int lastShared = 104;
    for (auto& [number, special] : tables.lineSpecials)
        if (number > lastShared)
            special.ports = special.ports & PortSet{Port::ZDoom};
    tables.sectors.mask = 63;
    return readAll(tables.game, {{"heretic_lines", "lines",
                                  [&](TableEntry& entry) {
                                      const LineSpecial special = readLineSpecial(entry);
                                      tables.lineSpecials[special.number] = special;
                                  }},
                                 {"heretic_sectors", "sectors",
                                  addTo(tables.sectors.specials, readSectorSpecial, &SectorSpecial::number)},
                                 {"heretic_sector_bits", "sector-bits", addTo(tables.sectors.bits, readSectorBits)},
                                 {"heretic_animations", "animations", addTo(tables.animations, readAnimation)}});
}

Result<> readDoomOrHexenTables(GameTables& tables) {
    Result<> sectors =
        readAll(tables.game,
                {{"doom_sectors", "sectors", addTo(tables.sectors.specials, readSectorSpecial, &SectorSpecial::number)},
                 {"doom_sector_bits", "sector-bits", addTo(tables.sectors.bits, readSectorBits)}});
    // Hexen's animations are in its ANIMDEFS.
    if (!sectors || tables.game != Game::Doom)
        return sectors;
    return readAll(tables.game, {{"doom_animations", "animations", addTo(tables.animations, readAnimation)}});
}

/// Adds the thing types that a source port defines. An entry with a `count` stands for that many consecutive types,
/// whose names are numbered from 1. A type that the game itself uses keeps its meaning.
void addPortThings(GameTables& tables, TableEntry& entry) {
    const ThingType first = readThing(entry);
    const int count = entry.integer("count", 1);
    for (int i = 0; i < count; ++i) {
        ThingType thing = first;
        thing.type += i;
        if (count > 1)
            thing.name += formatted(" {}", i + 1);
        tables.things.emplace(first.type + i, std::move(thing));
    }
}

/// Corrects the port sets for Heretic and Hexen, since the shared files list the ports for Doom. DSDA-Doom plays these
/// two games with exactly the original features, so only GZDoom adds anything to them.
void adjustPortsForRavenGame(GameTables& tables) {
    const auto adjust = [](auto&& entries, auto portsOf) {
        for (auto& entry : entries) {
            PortSet& ports = std::invoke(portsOf, entry);
            ports = ports.has(Port::Doom) ? ports | PortSet{Port::Dsda} : ports & PortSet{Port::ZDoom};
        }
    };
    adjust(std::views::values(tables.things), &ThingType::ports);
    adjust(std::views::values(tables.lineSpecials), &LineSpecial::ports);
    adjust(std::views::values(tables.actionSpecials) | std::views::transform(&ActionSpecial::effect),
           &LineSpecial::ports);
    for (SectorTable* table : {&tables.sectors, &tables.actionSectors}) {
        adjust(std::views::values(table->specials), &SectorSpecial::ports);
        adjust(table->bits, &SectorBits::ports);
    }
    adjust(tables.lineFlags, &FlagType::ports);
    adjust(tables.thingFlags, &FlagType::ports);
    adjust(tables.fields, &KnownField::ports);
}

Result<> readGameSpecificTables(GameTables& tables) {
    const std::string game(gameKeywords[static_cast<std::size_t>(std::to_underlying(tables.game))]);
    return readAll(tables.game, {{game + "_things", "things", addTo(tables.things, readThing, &ThingType::type)},
                                 {game + "_locks", "locks", addTo(tables.locks, readLockType, &LockType::number)},
                                 {"zdoom_things", "things", [&](TableEntry& entry) { addPortThings(tables, entry); }}})
        .and_then(
            [&] { return tables.game == Game::Heretic ? readHereticTables(tables) : readDoomOrHexenTables(tables); });
}

} // namespace

Result<GameTables> loadTables(Game game) {
    GameTables tables{.game = game};
    return readSharedTables(tables).and_then([&] { return readGameSpecificTables(tables); }).transform([&] {
        if (game != Game::Doom)
            adjustPortsForRavenGame(tables);
        std::ranges::sort(tables.fields, {}, &KnownField::name);
        std::ranges::stable_partition(tables.defaultTextures,
                                      [&](const DefaultTextures& set) { return set.game.starts_with(titleOf(game)); });
        return std::move(tables);
    });
}

} // namespace wadwright
