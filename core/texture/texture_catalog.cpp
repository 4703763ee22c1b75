#include "core/texture/texture_catalog.h"

#include "core/texture/list_reading.h"

#include <unordered_set>

namespace wadwright {
namespace {

using enum TextureKind;

std::string listedNameOf(const Resource& resource) {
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
    for (const Resource& lump : resources().all(LumpSpace::Global))
        if (lump.name == "PLAYPAL" && lump.wad && lump.wad->isIwad())
            m_hasEpisodes = lump.wad->find("E1M1") != nullptr;

    std::vector<std::string> patchNames;
    const bool addsUp = listsAddUp();
    if (!addsUp)
        readLists([this](std::string_view name) { return m_lumps.find(LumpSpace::Global, name); }, patchNames,
                  warnings);
    for (std::size_t layer = 0; layer < resources().layerCount(); ++layer) {
        const auto inLayer = [&](std::string_view name) {
            const std::vector<Resource> named = resources().named(name, layer);
            return named.empty() ? std::nullopt : std::optional(named.back());
        };
        for (const Resource& palette : resources().named("PLAYPAL", layer))
            m_palette = parsedOrWarn(palette, decodePalette, warnings).value_or(m_palette);
        // A file's textures use its own PNAMES, or else the latest before it.
        if (addsUp)
            readLists(inLayer, patchNames, warnings);
        readPictures(layer);
        if (rules().hasZDoomLookup())
            readWithIncludes(
                resources(), resources().named("TEXTURES", layer), parseTextures,
                [this](TextureText& text, const Resource& from) { describe(text, from); }, warnings);
        readSharper(layer);
    }
}

bool TextureCatalog::listsAddUp() const {
    // A list that is a file in an archive or a folder tells of GZDoom, whatever the map is.
    const auto isListFile = [](const Resource& resource) {
        return resource.entry && (resource.name == "TEXTURE1" || resource.name == "TEXTURE2");
    };
    return rules().port == Port::ZDoom ||
           (rules().isGuess && std::ranges::any_of(resources().all(LumpSpace::Global), isListFile));
}

void TextureCatalog::put(TextureKind kind, const std::string& name, const PictureSource& source) {
    shelf(kind).sources.insert_or_assign(name, source);
    shelf(kind).order.push_back(
        source.definition || kind == Sprite || !rules().hasZDoomLookup() ? name : listedNameOf(source.resource));
}

void TextureCatalog::putOverFlat(const std::string& name, const PictureSource& source) {
    put(Wall, name, source);
    if (const auto flat = shelf(Flat).sources.find(name); flat != shelf(Flat).sources.end())
        flat->second = source;
}

void TextureCatalog::readLists(const std::function<std::optional<Resource>(std::string_view)>& find,
                               std::vector<std::string>& patchNames, std::vector<std::string>& warnings) {
    if (const auto lump = find("PNAMES")) {
        auto names = parsedOrWarn(*lump, parsePatchNames, warnings);
        if (!names)
            return;
        patchNames = *std::move(names);
    }
    const auto parse = [&](Bytes bytes) { return parseTextureList(bytes, patchNames); };
    std::unordered_set<std::string> seen;
    for (const std::string_view listName : {"TEXTURE1", "TEXTURE2"}) {
        const auto list = find(listName);
        auto definitions = list ? parsedOrWarn(*list, parse, warnings) : std::nullopt;
        if (!list || !definitions)
            continue;
        for (TextureDefinition& each : *definitions) {
            adjust(each);
            const PictureSource source{.kind = PictureSource::Kind::Listed,
                                       .resource = *list,
                                       .definition = std::make_shared<const TextureDefinition>(std::move(each)),
                                       .isFirstListed = listName == "TEXTURE1" && seen.empty()};
            const std::string& name = source.definition->name;
            // Within one file the game takes the first of a name, and GZDoom does not even load the others.
            const bool isNew = seen.insert(name).second;
            if (isNew)
                put(Wall, name, source);
            else
                shelf(Wall).order.push_back(name);
            if (isNew || rules().port != Port::ZDoom)
                m_composites.push_back(source);
        }
    }
}

void TextureCatalog::adjust(TextureDefinition& listed) const {
    if (!rules().hasZDoomLookup()) {
        listed.scale = glm::vec2(1);
        listed.pansInUnits = false;
    }
    // GZDoom obeys offsets, except in two textures of the first game that were drawn to rely on their being ignored.
    const auto is = [&](std::string_view name, std::size_t patches, int offset) {
        return listed.name == name && listed.size.y == 128 && listed.patches.size() == patches &&
               std::ranges::all_of(listed.patches, [&](const PatchUse& use) { return use.position.y == offset; });
    };
    if (rules().port == Port::ZDoom && m_hasEpisodes && (is("SKY1", 1, -8) || is("BIGDOOR7", 2, -4)))
        for (PatchUse& use : listed.patches)
            use.position.y = 0;
}

void TextureCatalog::readPictures(std::size_t layer) {
    for (const Resource& sprite : m_lumps.pictures(LumpSpace::Sprites, layer))
        put(Sprite, sprite.name, {PictureSource::Kind::Patch, sprite});
    for (const Resource& flat : m_lumps.pictures(LumpSpace::Flats, layer))
        put(Flat, flat.name, {PictureSource::Kind::Flat, flat});
    for (const Resource& texture : m_lumps.pictures(LumpSpace::Textures, layer)) {
        if (rules().hasZDoomLookup())
            putOverFlat(texture.name, {PictureSource::Kind::Patch, texture});
        else if (!shelf(Wall).sources.contains(texture.name))
            put(Wall, texture.name, {PictureSource::Kind::Patch, texture});
    }
}

void TextureCatalog::describe(TextureText& text, const Resource& from) {
    for (auto& [use, definition] : text.definitions) {
        const PictureSource source{PictureSource::Kind::Described, from,
                                   std::make_shared<const TextureDefinition>(std::move(definition))};
        const std::string& name = source.definition->name;
        m_composites.push_back(source);
        switch (use) {
        case TextureText::Use::Any: putOverFlat(name, source); break;
        case TextureText::Use::Wall: put(Wall, name, source); break;
        case TextureText::Use::Flat: put(Flat, name, source); break;
        case TextureText::Use::Sprite: put(Sprite, name, source); break;
        case TextureText::Use::Graphic: m_graphics.insert_or_assign(name, source); break;
        }
    }
}

void TextureCatalog::readSharper(std::size_t layer) {
    for (const Resource& sharper : m_lumps.pictures(LumpSpace::HiRes, layer))
        for (Shelf& each : m_shelves)
            if (const auto found = each.sources.find(sharper.name); found != each.sources.end())
                found->second.sharper = sharper;
}

std::optional<PictureSource> TextureCatalog::find(TextureKind kind, const std::string& name) const {
    if (auto own = sourceIn(shelf(kind).sources, name); own || kind == Sprite || !rules().hasZDoomLookup())
        return own;
    return sourceIn(shelf(kind == Wall ? Flat : Wall).sources, name).or_else([&] { return findAnyPicture(name); });
}

std::optional<PictureSource> TextureCatalog::findAnyPicture(const std::string& name) const {
    using Kind = PictureSource::Kind;
    if (const auto file = name.contains('/') ? resources().findPath(name) : std::nullopt)
        return PictureSource{name.starts_with("FLATS/") ? Kind::Flat : Kind::Patch, *file};
    for (const LumpSpace space : {LumpSpace::Patches, LumpSpace::Graphics})
        if (const auto file = resources().find(space, name))
            return PictureSource{Kind::Patch, *file};
    if (auto described = sourceIn(m_graphics, name); described || rules().isGuess)
        return described;
    if (auto sprite = sourceIn(shelf(Sprite).sources, name))
        return sprite;
    const auto other = resources().find(LumpSpace::Global, name);
    if (other && other->lump && decodePatch(other->lump->bytes, m_palette))
        return PictureSource{Kind::Patch, *other};
    return std::nullopt;
}

std::optional<PictureSource> TextureCatalog::findPatch(const std::string& name) const {
    const auto found = m_lumps.findPatch(name);
    if (!found)
        return rules().hasZDoomLookup() ? find(Wall, name) : std::nullopt;
    const auto& [space, resource] = *found;
    // Patches come to lie among the flats when an end marker is missing.
    const bool isFlat = space == LumpSpace::Flats && (!resource.lump || resource.lump->bytes.size() % 4096 == 0);
    return PictureSource{isFlat ? PictureSource::Kind::Flat : PictureSource::Kind::Patch, resource};
}

} // namespace wadwright
