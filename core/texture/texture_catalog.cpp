#include "core/texture/texture_catalog.h"

#include "core/definitions/lump_reading.h"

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

    if (rules().port == Port::ZDoom)
        addEngineTextures();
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
        if (!rules().hasZDoomLookup())
            continue;
        std::set<std::string> included;
        for (const char* name : {"TEXTURES", "HIRESTEX"})
            for (const Resource& lump : resources().findAllInLayer(name, layer))
                readTexturesLump(lump, 0, included, warnings);
        // A high-resolution picture that replaces nothing becomes a texture itself.
        for (const Resource& hiRes : m_lumps.pictures(LumpNamespace::HiRes, layer))
            if (!replaceWithHiRes(TexturesLump::Type::Any, hiRes.name, hiRes))
                putWallAndFlat(hiRes.name, {PictureSource::Kind::Patch, hiRes});
    }
    readAnimDefs(warnings);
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
    // Within one file, a texture for both walls and floors wins over one for either, whichever comes first.
    PictureSource& current = indexFor(kind).sources[name];
    if (source.isWallAndFlat || !current.isWallAndFlat || current.resource.layer != source.resource.layer)
        current = source;
    indexFor(kind).order.push_back(source.definition || source.displaySize || kind == Sprite ||
                                           !rules().hasZDoomLookup()
                                       ? name
                                       : displayNameOf(source.resource));
}

void TextureCatalog::putWallAndFlat(const std::string& name, PictureSource source) {
    source.isWallAndFlat = true;
    put(Wall, name, source);
    indexFor(Flat).sources.insert_or_assign(name, std::move(source));
}

void TextureCatalog::readTextureLists(const std::function<std::optional<Resource>(std::string_view)>& find,
                                      std::vector<std::string>& patchNames, std::vector<std::string>& warnings) {
    if (const auto lump = find("PNAMES")) {
        auto names = parseOrWarn(*lump, parsePatchNames, warnings);
        if (!names)
            return;
        patchNames = *std::move(names);
        if (rules().hasZDoomLookup())
            m_patchNames.insert_range(patchNames);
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
        put(Flat, flat.name, {.kind = PictureSource::Kind::Flat, .resource = flat, .isNamedFlat = true});
    for (const Resource& texture : m_lumps.pictures(LumpNamespace::Textures, layer)) {
        if (rules().hasZDoomLookup())
            putWallAndFlat(texture.name, {PictureSource::Kind::Patch, texture});
        else if (!indexFor(Wall).sources.contains(texture.name))
            put(Wall, texture.name, {PictureSource::Kind::Patch, texture});
    }
}

void TextureCatalog::readAnimDefs(std::vector<std::string>& warnings) {
    const auto parse = [](Bytes bytes) { return Result<AnimDefsLump>(parseAnimDefs(bytes)); };
    for (const Resource& lump : resources().all(LumpNamespace::Global)) {
        auto text = lump.name == "ANIMDEFS" ? parseOrWarn(lump, parse, warnings) : std::nullopt;
        if (!text)
            continue;
        for (const std::string& warning : text->warnings)
            warnings.push_back(lump.label() + ": " + warning);
        if (rules().hasZDoomLookup())
            for (const AnimDefsLump::Canvas& canvas : text->canvases)
                addCanvas(canvas, lump);
        m_animDefs.push_back(*std::move(text));
    }
}

std::optional<PictureSource> TextureCatalog::find(TextureKind kind, const std::string& name) const {
    if (auto own = sourceIn(indexFor(kind).sources, name); own || kind == Sprite || !rules().hasZDoomLookup())
        return own;
    return sourceIn(indexFor(kind == Wall ? Flat : Wall).sources, name).or_else([&] { return findAnyPicture(name); });
}

std::optional<PictureSource> TextureCatalog::findPatch(const std::string& name) const {
    return findPlainPatch(name).or_else([&] { return rules().hasZDoomLookup() ? find(Wall, name) : std::nullopt; });
}

std::optional<PictureSource> TextureCatalog::findPlainPatch(const std::string& name) const {
    const auto found = m_lumps.findPatch(name);
    if (!found)
        return std::nullopt;
    const auto& [lumpNamespace, resource] = *found;
    // Patches end up in the flat namespace when an end marker is missing.
    const bool isFlat =
        lumpNamespace == LumpNamespace::Flats && (!resource.lump || resource.lump->bytes.size() % 4096 == 0);
    return PictureSource{isFlat ? PictureSource::Kind::Flat : PictureSource::Kind::Patch, resource};
}

} // namespace wadwright
