#include "core/play/engine_types.h"

#include <algorithm>

namespace wadwright {
namespace {

std::optional<QVersionNumber> firstVersionWith(const EngineType& type, const auto& hasFeature) {
    const auto found = std::ranges::find_if(type.features, hasFeature);
    return found == type.features.end() ? std::nullopt : std::optional(found->since);
}

std::vector<EngineType> makeEngineTypes() {
    using enum EngineFamily;
    const std::vector allGames{Game::Doom, Game::Heretic, Game::Hexen};
    const PortSet upToMbf = PortSet::all() - PortSet::since(Port::Mbf21);
    const PortSet upToMbf21 = upToMbf | PortSet{Port::Mbf21};
    const Dialect hexenFormat{MapFormat::Hexen};
    const auto udmf = [](const char* udmfNamespace) { return Dialect{MapFormat::Udmf, udmfNamespace}; };
    const EngineFeatures gzdoom{.ports = PortSet::all() - PortSet{Port::Id24}, .readsArchives = true};
    const EngineFeatures chocolate{.ports = {Port::Doom}};
    return {
        {"DSDA-Doom",
         {"dsda-doom"},
         "dsda",
         Dsda,
         allGames,
         {{.ports = upToMbf21 | PortSet{Port::Dsda}, .dialects = {hexenFormat}},
          {.since = {0, 27}, .dialects = {udmf("zdoom"), udmf("dsda")}},
          {.since = {0, 30}, .dialects = {udmf("doom")}}},
         "-v",
         {0, 29, 4}},
        {"Woof",
         {"woof"},
         "woof",
         Woof,
         {Game::Doom},
         {{.ports = upToMbf21},
          {.since = {15, 0}, .readsArchives = true},
          {.since = {16, 0}, .ports = {Port::Id24}, .dialects = {udmf("doom"), udmf("woof")}}},
         "--version",
         {15, 3}},
        {"UZDoom", {"uzdoom"}, "uzdoom", ZDoom, allGames, {gzdoom}},
        {"GZDoom", {"gzdoom", "org.zdoom.GZDoom"}, "zdoom", ZDoom, allGames, {gzdoom}},
        {"Chocolate Heretic", {"chocolate-heretic"}, "chocolate-heretic", Vanilla, {Game::Heretic}, {chocolate}},
        {"Chocolate Hexen", {"chocolate-hexen"}, "chocolate-hexen", Vanilla, {Game::Hexen}, {chocolate}},
        {"Chocolate Doom", {"chocolate-doom"}, "chocolate", Vanilla, {Game::Doom}, {chocolate}},
        {"Zandronum",
         {"zandronum"},
         "zandronum",
         ZDoom,
         allGames,
         {{.ports = upToMbf | PortSet{Port::ZDoom}, .readsArchives = true}}},
        {"Eternity",
         {"eternity"},
         "eternity",
         Generic,
         {Game::Doom, Game::Heretic},
         {{.ports = upToMbf,
           .dialects = {hexenFormat, udmf("doom"), udmf("hexen"), udmf("eternity")},
           .readsArchives = true}}},
        {"Helion",
         {"Helion", "helion"},
         "helion",
         Generic,
         {Game::Doom},
         {{.ports = upToMbf21,
           .dialects = {hexenFormat, udmf("doom"), udmf("dsda"), udmf("zdoom")},
           .readsArchives = true}}},
    };
}

} // namespace

std::optional<QVersionNumber> EngineType::minVersionForFormat(Game game, const Dialect& dialect) const {
    if (!std::ranges::contains(games, game))
        return std::nullopt;
    if (family == EngineFamily::ZDoom || dialect.format == (game == Game::Hexen ? MapFormat::Hexen : MapFormat::Doom))
        return QVersionNumber();
    return firstVersionWith(*this, [&](const EngineFeatures& added) {
        return game == Game::Doom && std::ranges::contains(added.dialects, dialect);
    });
}

std::optional<QVersionNumber> EngineType::minVersionForPort(Port port) const {
    return firstVersionWith(*this, [&](const EngineFeatures& added) { return added.ports.has(port); });
}

std::optional<QVersionNumber> EngineType::minVersionForArchives() const {
    return firstVersionWith(*this, [](const EngineFeatures& added) { return added.readsArchives; });
}

std::span<const EngineType> engineTypes() {
    static const std::vector<EngineType> types = makeEngineTypes();
    return types;
}

const EngineType& unknownEngineType() {
    static const EngineType type{
        .games = {Game::Doom, Game::Heretic, Game::Hexen},
        .features = {{.ports = PortSet::all(), .dialects = {Dialect{MapFormat::Hexen}}}},
    };
    return type;
}

} // namespace wadwright
