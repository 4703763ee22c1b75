// This file has the catalog's definitions and look-ups that only GZDoom has.

#include "core/archive/image_format.h"
#include "core/definitions/lump_reading.h"
#include "core/texture/texture_catalog.h"

namespace wadwright {
namespace {

constexpr int maxTexturesIncludeDepth = 32;

using CatalogSources = std::unordered_map<std::string, PictureSource>;

std::optional<PictureSource> sourceNamed(const CatalogSources& sources, const std::string& name) {
    const auto found = sources.find(name);
    return found == sources.end() ? std::nullopt : std::optional(found->second);
}

/// Returns the source that is in the latest file. Within one file, it is the last of `sources`.
std::optional<PictureSource> latestSource(std::initializer_list<std::optional<PictureSource>> sources) {
    std::optional<PictureSource> latest;
    for (const auto& source : sources)
        if (source && (!latest || source->resource.layer >= latest->resource.layer))
            latest = source;
    return latest;
}

std::optional<PictureSource> asPatchSource(const std::optional<Resource>& resource) {
    return resource.transform([](const Resource& found) { return PictureSource{PictureSource::Kind::Patch, found}; });
}

/// The engine ignores a slash at the start of a path.
std::optional<Resource> findFullPath(const Resources& resources, std::string_view path) {
    return resources.findPath(path.substr(path.starts_with('/') ? 1 : 0));
}

} // namespace

void TextureCatalog::readTexturesLump(const Resource& lump, int depth, std::set<std::string>& included,
                                      std::vector<std::string>& warnings) {
    auto text = parseOrWarn(lump, [](Bytes bytes) { return Result<TexturesLump>(parseTextures(bytes)); }, warnings);
    if (!text)
        return;
    for (const std::string& warning : text->warnings)
        warnings.push_back(lump.label() + ": " + warning);
    for (auto& command : text->commands) {
        const auto* include = std::get_if<TexturesLump::Include>(&command);
        if (auto* definition = std::get_if<TexturesLump::Definition>(&command)) {
            addDefinition(std::move(*definition), lump);
        } else if (const auto* remap = std::get_if<TexturesLump::Remap>(&command)) {
            if (const auto picture = findLumpOrPath(remap->lump))
                replaceWithHiRes(remap->type, remap->name, *picture);
        } else if (const auto* define = std::get_if<TexturesLump::Define>(&command)) {
            if (const auto picture = findLumpOrPath(define->lump))
                putWallAndFlat(picture->name, {.resource = *picture, .displaySize = define->size});
        } else if (included.insert(include->name).second) {
            const auto found = findFullPath(resources(), include->name).or_else([&] {
                return resources().find(LumpNamespace::Global, include->name);
            });
            if (found && depth < maxTexturesIncludeDepth)
                readTexturesLump(*found, depth + 1, included, warnings);
            else
                warnings.push_back(formatted(
                    "{}: line {}: it includes {}, {}", lump.label(), include->line, include->name,
                    found ? formatted("which is more than {} includes deep", depth) : "which no open file has"));
        }
    }
}

void TextureCatalog::addDefinition(TexturesLump::Definition definition, const Resource& from) {
    const PictureSource source{PictureSource::Kind::TextDefinition, from,
                               std::make_shared<const TextureDefinition>(std::move(definition.texture))};
    const std::string& name = source.definition->name;
    m_composites.push_back(source);
    switch (definition.type) {
    case TexturesLump::Type::Any: putWallAndFlat(name, source); break;
    case TexturesLump::Type::Wall: put(TextureKind::Wall, name, source); break;
    case TexturesLump::Type::Flat: put(TextureKind::Flat, name, source); break;
    case TexturesLump::Type::Sprite: put(TextureKind::Sprite, name, source); break;
    case TexturesLump::Type::Graphic: m_graphics.insert_or_assign(name, source); break;
    }
}

bool TextureCatalog::replaceWithHiRes(TexturesLump::Type type, const std::string& name, const Resource& hiRes) {
    using Type = TexturesLump::Type;
    bool isReplaced = false;
    for (const auto& [ownType, kind] : {std::pair(Type::Wall, TextureKind::Wall),
                                        {Type::Flat, TextureKind::Flat},
                                        {Type::Sprite, TextureKind::Sprite}}) {
        const auto found = indexFor(kind).sources.find(name);
        if (found == indexFor(kind).sources.end() || (type != Type::Any && type != ownType))
            continue;
        found->second.hiRes = hiRes;
        isReplaced = true;
    }
    if (auto graphic =
            type == Type::Any ? findGraphic(name).or_else([&] { return findWallPatch(name); }) : std::nullopt) {
        graphic->hiRes = hiRes;
        m_graphics.insert_or_assign(name, *std::move(graphic));
        isReplaced = true;
    }
    return isReplaced;
}

void TextureCatalog::addCanvas(const AnimDefsLump::Canvas& canvas, const Resource& from) {
    // A canvas that replaces a texture keeps its size in the map, and that texture stands in for the canvas.
    if (!canvas.fit && find(TextureKind::Flat, canvas.name))
        return;
    const TextureDefinition definition{.name = canvas.name,
                                       .size = canvas.size,
                                       .scale = glm::vec2(canvas.size) / glm::vec2(canvas.fit.value_or(canvas.size)),
                                       .worldPanning = canvas.worldPanning};
    putWallAndFlat(canvas.name,
                   {PictureSource::Kind::Canvas, from, std::make_shared<const TextureDefinition>(definition)});
}

void TextureCatalog::addEngineTextures() {
    for (const auto& [name, size] : {std::pair("-NOFLAT-", glm::ivec2(16)),
                                     {"SKYMIST1", {1, 544}},
                                     {"SKYMIST2", {1, 544}},
                                     {"SKYMIST3", {1, 544}}})
        m_graphics[name] = {.kind = PictureSource::Kind::Canvas,
                            .definition = std::make_shared<const TextureDefinition>(name, size)};
}

std::optional<Resource> TextureCatalog::findLumpOrPath(const std::string& name) const {
    return findFullPath(resources(), name).or_else([&] {
        return m_lumps.findPatch(name).transform([](const auto& found) { return found.second; });
    });
}

std::optional<PictureSource> TextureCatalog::findWallPatch(const std::string& name) const {
    return latestSource({m_patchNames.contains(name) ? asPatchSource(m_lumps.findGlobalPicture(name)) : std::nullopt,
                         asPatchSource(resources().find(LumpNamespace::Patches, name))});
}

std::optional<PictureSource> TextureCatalog::findGraphic(const std::string& name) const {
    auto defined = sourceNamed(m_graphics, name);
    if (defined && defined->hiRes)
        return defined;
    return latestSource({asPatchSource(m_lumps.findGlobalPicture(name)),
                         asPatchSource(resources().find(LumpNamespace::Graphics, name)), std::move(defined)});
}

std::optional<PictureSource> TextureCatalog::findAnyPicture(const std::string& name) const {
    using Kind = PictureSource::Kind;
    if (const auto file = name.contains('/') ? findFullPath(resources(), name) : std::nullopt) {
        const bool isFlat = file->path().starts_with("FLATS/");
        return isPicture(*file, isFlat) ? std::optional(PictureSource{isFlat ? Kind::Flat : Kind::Patch, *file})
                                        : std::nullopt;
    }
    // A map for another port must not find a patch, a sprite or a graphic in a WAD, where its engine would not.
    if (rules().isGuess)
        return latestSource({asPatchSource(resources().find(LumpNamespace::Graphics, name)),
                             sourceNamed(m_graphics, name),
                             asPatchSource(resources().find(LumpNamespace::Patches, name))});
    auto graphic = findGraphic(name);
    if (graphic && graphic->hiRes)
        return graphic;
    return latestSource({sourceNamed(indexFor(TextureKind::Sprite).sources, name), findWallPatch(name)}).or_else([&] {
        return graphic;
    });
}

std::optional<PictureSource> TextureCatalog::findPatch(const PatchPlacement& patch, const PictureSource& user) const {
    if (user.kind != PictureSource::Kind::TextDefinition)
        return findPatch(patch.name);
    const auto inIndex = [&](TextureKind kind) { return sourceNamed(indexFor(kind).sources, patch.name); };
    auto found = patch.kind == PatchPlacement::Kind::Patch    ? findWallPatch(patch.name)
                 : patch.kind == PatchPlacement::Kind::Sprite ? inIndex(TextureKind::Sprite)
                                                              : findGraphic(patch.name);
    if (!found)
        found = latestSource({inIndex(TextureKind::Sprite), findWallPatch(patch.name), inIndex(TextureKind::Wall),
                              inIndex(TextureKind::Flat)});
    if (!found)
        found = findGraphic(patch.name).or_else([&] { return findAnyPicture(patch.name); });
    // A definition that has its own name as a patch means the plain picture that it replaces.
    return found && found->definition == user.definition ? findPlainPatch(patch.name) : found;
}

} // namespace wadwright
