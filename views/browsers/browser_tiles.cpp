// This file builds the tile lists of the texture and thing browsers.

#include "core/base/sorted.h"
#include "core/game/target_engine.h"
#include "core/game/titles.h"
#include "core/project/thing_sprites.h"
#include "core/search/table_entries.h"
#include "views/browsers/browser.h"

namespace wadwright {
namespace {

/// Returns the texture names that the map can use. A binary map cannot store a path, so it refers to such a texture by
/// the first eight characters of its file name.
std::vector<std::string> namesFor(const Map& map, const TextureSet& textures, TextureKind kind) {
    std::vector<std::string> names = textures.names(kind);
    if (map.format == MapFormat::Udmf)
        return names;
    for (std::string& name : names)
        if (const std::size_t slash = name.rfind('/'); slash != std::string::npos)
            if (std::string stem = name.substr(slash + 1, std::min<std::size_t>(name.rfind('.') - slash - 1, 8));
                textures.contains(kind, stem))
                name = std::move(stem);
    sortUnique(names);
    return names;
}

} // namespace

TextureBrowser::TextureBrowser(MapSession& session)
    : Browser(session, "textures", 1, tr("Click: set current · Double click: apply")) {}

std::vector<Tile> TextureBrowser::allTiles(const Scene& scene, const TargetEngine& /*target*/) const {
    const Map& map = scene.map();
    std::vector<int> onWalls(map.names.size());
    std::vector<int> onFlats(map.names.size());
    for (const SidedefId id : map.sidedefs.ids())
        for (const NameId name :
             {map.sidedefs[id].upperTexture, map.sidedefs[id].middleTexture, map.sidedefs[id].lowerTexture})
            ++onWalls[name.index];
    for (const SectorId id : map.sectors.ids())
        for (const NameId name : {map.sectors[id].floorTexture, map.sectors[id].ceilingTexture})
            ++onFlats[name.index];

    std::vector<Tile> tiles;
    const auto add = [&](TextureKind kind, const QString& group, const std::vector<int>& counts) {
        std::unordered_map<std::string, int> uses;
        for (std::uint32_t name = 0; name < map.names.size(); ++name)
            uses[map.names.key({name})] += counts[name];
        for (const std::string& name : namesFor(map, *scene.textures(), kind))
            tiles.push_back({QString::fromStdString(name), group, kind, name, 0, uses.contains(name) ? uses[name] : 0});
    };
    add(TextureKind::Wall, tr("Walls"), onWalls);
    add(TextureKind::Flat, tr("Flats"), onFlats);
    return tiles;
}

SearchEntry TextureBrowser::searchEntryFor(const Tile& tile, const GameTables& /*tables*/) const {
    return {.name = tile.title, .kind = SearchEntry::Kind::Texture};
}

ThingBrowser::ThingBrowser(MapSession& session)
    : Browser(session, "things", 2, tr("Click: set current · Double click: apply")) {}

std::vector<Tile> ThingBrowser::allTiles(const Scene& scene, const TargetEngine& target) const {
    std::map<int, int> uses;
    for (const ThingId id : scene.map().things.ids())
        ++uses[scene.map().things[id].type];
    std::vector<const ThingType*> types;
    for (const auto& [number, type] : scene.project()->tables.things)
        if (target.thing(number) || uses.contains(number))
            types.push_back(&type);
    std::ranges::sort(
        types, {}, [](const ThingType* type) { return std::pair(groupOrderOf(*type), std::string_view(type->name)); });
    std::vector<Tile> tiles;
    tiles.reserve(types.size());
    for (const ThingType* type : types) {
        const auto views = spriteRotationsOf(*type, *scene.textures());
        tiles.push_back({QString::fromStdString(type->name), QString::fromUtf8(groupOf(*type)), TextureKind::Sprite,
                         views.empty() ? std::string() : views.front().lump, type->type, uses[type->type]});
    }
    return tiles;
}

SearchEntry ThingBrowser::searchEntryFor(const Tile& tile, const GameTables& tables) const {
    return searchEntryOf(tables.game, tables.things.at(tile.number));
}

} // namespace wadwright
