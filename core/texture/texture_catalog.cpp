#include "core/texture/texture_catalog.h"

#include "core/definitions/lump_reading.h"

#include <unordered_set>

namespace wadwright {
namespace {

using enum TextureKind;

std::string displayNameOf(const Resource& resource) {
    const std::string path = resource.path();
    const std::string_view file = std::string_view(path).substr(path.rfind('/') + 1);
    return file.substr(0, file.rfind('.')).size() > resource.name.size() ? path : resource.name;
}

std::optional<PictureSource> sourceIn(const std::unordered_map<std::string, PictureSource>& sources,
                                      const std::string& name) {
    const auto found = sources.find(name);
    return found == sources.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

TextureCatalog::TextureCatalog(EngineLumps lumps, std::vector<std::string>& warnings) : m_lumps(std::move(lumps)) {
    for (const Resource& lump : resources().all(LumpNamespace::Global))
        if (lump.name == "PLAYPAL" && lump.wad && lump.wad->isIwad())
            m_hasEpisodes = lump.wad->find("E1M1") != nullptr;

    std::vector<std::string> patchNames;
    const bool combinesLists = combinesTextureLists();
    if (!combinesLists)
        readTextureLists([this](std::string_view name) { return m_lumps.find(LumpNamespace::Global, name); },
                         patchNames, warnings);
    for (std::size_t layer = 0; layer < resources().layerCount(); ++layer) {
        const auto inLayer = [&](std::string_view name) {
            const std::vector<Resource> matches = resources().findAllInLayer(name, layer);
            return matches.empty() ? std::nullopt : std::optional(matches.back());
        };
        for (const Resource& palette : resources().findAllInLayer("PLAYPAL", layer))
            m_palette = parseOrWarn(palette, decodePalette, warnings).value_or(m_palette);
        // A file's textures use its own PNAMES, or else the last PNAMES loaded before it.
        if (combinesLists)
            readTextureLists(inLayer, patchNames, warnings);
        readPictures(layer);
        if (rules().hasZDoomLookup())
            readWithIncludes(
                resources(), resources().findAllInLayer("TEXTURES", layer), parseTextures,
                [this](TexturesLump& text, const Resource& from) { addDefinitions(text, from); }, warnings);
        readHiResReplacements(layer);
    }
}

bool TextureCatalog::combinesTextureLists() const {
    // A TEXTURE1 or TEXTURE2 file in a PK3 or a folder means that the project is for GZDoom, whatever the map's format
    // is.
    const auto isListFile = [](const Resource& resource) {
        return resource.entry && (resource.name == "TEXTURE1" || resource.name == "TEXTURE2");
    };
    return rules().port == Port::ZDoom ||
           (rules().isGuess && std::ranges::any_of(resources().all(LumpNamespace::Global), isListFile));
}

void TextureCatalog::put(TextureKind kind, const std::string& name, const PictureSource& source) {
    indexFor(kind).sources.insert_or_assign(name, source);
    indexFor(kind).order.push_back(
        source.definition || kind == Sprite || !rules().hasZDoomLookup() ? name : displayNameOf(source.resource));
}

void TextureCatalog::putWallAndFlat(const std::string& name, const PictureSource& source) {
    put(Wall, name, source);
    if (const auto flat = indexFor(Flat).sources.find(name); flat != indexFor(Flat).sources.end())
        flat->second = source;
}

void TextureCatalog::readTextureLists(const std::function<std::optional<Resource>(std::string_view)>& find,
                                      std::vector<std::string>& patchNames, std::vector<std::string>& warnings) {
    if (const auto lump = find("PNAMES")) {
        auto names = parseOrWarn(*lump, parsePatchNames, warnings);
        if (!names)
            return;
        patchNames = *std::move(names);
    }
    const auto parse = [&](Bytes bytes) { return parseTextureList(bytes, patchNames); };
    std::unordered_set<std::string> seen;
    for (const std::string_view listName : {"TEXTURE1", "TEXTURE2"}) {
        const auto list = find(listName);
        auto definitions = list ? parseOrWarn(*list, parse, warnings) : std::nullopt;
        if (!list || !definitions)
            continue;
        for (TextureDefinition& item : *definitions) {
            applyEngineQuirks(item);
            const PictureSource source{.kind = PictureSource::Kind::TextureList,
                                       .resource = *list,
                                       .definition = std::make_shared<const TextureDefinition>(std::move(item)),
                                       .isNullTexture = listName == "TEXTURE1" && seen.empty()};
            const std::string& name = source.definition->name;
            // Within one file, the game uses the first texture with a given name, and GZDoom does not even load the
            // others.
            const bool isNew = seen.insert(name).second;
            if (isNew)
                put(Wall, name, source);
            else
                indexFor(Wall).order.push_back(name);
            if (isNew || rules().port != Port::ZDoom)
                m_composites.push_back(source);
        }
    }
}

void TextureCatalog::applyEngineQuirks(TextureDefinition& listedTexture) const {
    if (!rules().hasZDoomLookup()) {
        listedTexture.scale = glm::vec2(1);
        listedTexture.worldPanning = false;
    }
    // GZDoom applies patch Y offsets, except in two textures of Doom 1 that rely on vanilla ignoring them.
    const auto isTexture = [&](std::string_view name, std::size_t patches, int offset) {
        return listedTexture.name == name && listedTexture.size.y == 128 && listedTexture.patches.size() == patches &&
               std::ranges::all_of(listedTexture.patches,
                                   [&](const PatchPlacement& use) { return use.position.y == offset; });
    };
    if (rules().port == Port::ZDoom && m_hasEpisodes && (isTexture("SKY1", 1, -8) || isTexture("BIGDOOR7", 2, -4)))
        for (PatchPlacement& use : listedTexture.patches)
            use.position.y = 0;
}

void TextureCatalog::readPictures(std::size_t layer) {
    for (const Resource& sprite : m_lumps.pictures(LumpNamespace::Sprites, layer))
        put(Sprite, sprite.name, {PictureSource::Kind::Patch, sprite});
    for (const Resource& flat : m_lumps.pictures(LumpNamespace::Flats, layer))
        put(Flat, flat.name, {PictureSource::Kind::Flat, flat});
    for (const Resource& texture : m_lumps.pictures(LumpNamespace::Textures, layer)) {
        if (rules().hasZDoomLookup())
            putWallAndFlat(texture.name, {PictureSource::Kind::Patch, texture});
        else if (!indexFor(Wall).sources.contains(texture.name))
            put(Wall, texture.name, {PictureSource::Kind::Patch, texture});
    }
}

void TextureCatalog::addDefinitions(TexturesLump& text, const Resource& from) {
    for (auto& [use, definition] : text.definitions) {
        const PictureSource source{PictureSource::Kind::TextDefinition, from,
                                   std::make_shared<const TextureDefinition>(std::move(definition))};
        const std::string& name = source.definition->name;
        m_composites.push_back(source);
        switch (use) {
        case TexturesLump::Type::Any: putWallAndFlat(name, source); break;
        case TexturesLump::Type::Wall: put(Wall, name, source); break;
        case TexturesLump::Type::Flat: put(Flat, name, source); break;
        case TexturesLump::Type::Sprite: put(Sprite, name, source); break;
        case TexturesLump::Type::Graphic: m_graphics.insert_or_assign(name, source); break;
        }
    }
}

void TextureCatalog::readHiResReplacements(std::size_t layer) {
    for (const Resource& hiRes : m_lumps.pictures(LumpNamespace::HiRes, layer))
        for (NameIndex& item : m_indexes)
            if (const auto found = item.sources.find(hiRes.name); found != item.sources.end())
                found->second.hiRes = hiRes;
}

std::optional<PictureSource> TextureCatalog::find(TextureKind kind, const std::string& name) const {
    if (auto own = sourceIn(indexFor(kind).sources, name); own || kind == Sprite || !rules().hasZDoomLookup())
        return own;
    return sourceIn(indexFor(kind == Wall ? Flat : Wall).sources, name).or_else([&] { return findAnyPicture(name); });
}

std::optional<PictureSource> TextureCatalog::findAnyPicture(const std::string& name) const {
    using Kind = PictureSource::Kind;
    if (const auto file = name.contains('/') ? resources().findPath(name) : std::nullopt)
        return PictureSource{name.starts_with("FLATS/") ? Kind::Flat : Kind::Patch, *file};
    for (const LumpNamespace lumpNamespace : {LumpNamespace::Patches, LumpNamespace::Graphics})
        if (const auto file = resources().find(lumpNamespace, name))
            return PictureSource{Kind::Patch, *file};
    if (auto graphic = sourceIn(m_graphics, name); graphic || rules().isGuess)
        return graphic;
    if (auto sprite = sourceIn(indexFor(Sprite).sources, name))
        return sprite;
    const auto other = resources().find(LumpNamespace::Global, name);
    if (other && other->lump && decodePatch(other->lump->bytes, m_palette))
        return PictureSource{Kind::Patch, *other};
    return std::nullopt;
}

std::optional<PictureSource> TextureCatalog::findPatch(const std::string& name) const {
    const auto found = m_lumps.findPatch(name);
    if (!found)
        return rules().hasZDoomLookup() ? find(Wall, name) : std::nullopt;
    const auto& [lumpNamespace, resource] = *found;
    // Patches end up in the flat namespace when an end marker is missing.
    const bool isFlat =
        lumpNamespace == LumpNamespace::Flats && (!resource.lump || resource.lump->bytes.size() % 4096 == 0);
    return PictureSource{isFlat ? PictureSource::Kind::Flat : PictureSource::Kind::Patch, resource};
}

} // namespace wadwright
