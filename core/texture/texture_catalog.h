#pragma once

#include "core/definitions/animdefs.h"
#include "core/definitions/textures.h"
#include "core/texture/engine_lumps.h"
#include "core/texture/picture_formats.h"
#include "core/texture/texture_set.h"

#include <functional>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace wadwright {

/// Where a picture comes from.
struct PictureSource {
    enum class Kind {
        Patch,
        Flat,
        TextureList,    ///< It is defined in TEXTURE1 or TEXTURE2.
        TextDefinition, ///< It is defined in TEXTURES.
        Canvas,         ///< The engine provides it, as it does a camera texture. Its definition has no patches.
    };

    Kind kind = Kind::Patch;
    Resource resource; ///< The picture's lump, or the lump that contains `definition`.
    std::shared_ptr<const TextureDefinition> definition;
    std::optional<Resource> hiRes;         ///< A high-resolution replacement, which is drawn at the original's size.
    bool isNullTexture = false;            ///< Whether it is the first entry of a TEXTURE1 lump.
    std::optional<glm::ivec2> displaySize; ///< The size in map units, if a `define` command gives it.
    bool isNamedFlat = false;              ///< Whether it is a flat that is found by its lump name.
    bool isWallAndFlat = false;            ///< Whether it is a standalone texture, or a `Texture` of TEXTURES.
};

/// Maps texture, flat and sprite names to pictures, following the rules of one engine.
///
/// In GZDoom, later files override earlier ones. Within a file the order is TEXTURE1 and TEXTURE2, flats, standalone
/// textures (TX_START or textures/), and TEXTURES. The last two also replace a flat of the same name. Other engines
/// read only the last TEXTURE1, TEXTURE2 and PNAMES, and use the first wall texture with a given name.
class TextureCatalog {
public:
    /// Reads the definitions of all loaded files. Definitions that cannot be read add to `warnings`.
    TextureCatalog(EngineLumps lumps, std::vector<std::string>& warnings);

    [[nodiscard]] const Resources& resources() const { return *m_lumps.resources(); }
    [[nodiscard]] const EngineLumps& lumps() const { return m_lumps; }
    [[nodiscard]] TextureRules rules() const { return m_lumps.rules(); }
    [[nodiscard]] const Palette& palette() const { return m_palette; }
    [[nodiscard]] std::optional<PictureSource> find(TextureKind kind, const std::string& name) const;
    /// Returns the patch with that name. If there is none, ZDoom's rules fall back to a texture.
    [[nodiscard]] std::optional<PictureSource> findPatch(const std::string& name) const;
    /// Returns the picture that a patch of the composite texture `user` refers to. In TEXTURES it can be of any kind.
    [[nodiscard]] std::optional<PictureSource> findPatch(const PatchPlacement& patch, const PictureSource& user) const;
    /// Returns the ANIMDEFS lumps in load order.
    [[nodiscard]] std::span<const AnimDefsLump> animDefs() const { return m_animDefs; }
    /// Returns the names in order of definition. A name appears again if a later file redefines it. A file with a long
    /// name is listed by its path.
    [[nodiscard]] std::span<const std::string> order(TextureKind kind) const { return indexFor(kind).order; }
    /// Returns every composite texture that the engine loads, including those hidden by another with the same name.
    [[nodiscard]] std::span<const PictureSource> composites() const { return m_composites; }

private:
    struct NameIndex {
        std::unordered_map<std::string, PictureSource> sources;
        std::vector<std::string> order;
    };

    [[nodiscard]] const NameIndex& indexFor(TextureKind kind) const {
        return m_indexes[static_cast<std::size_t>(kind)];
    }
    [[nodiscard]] NameIndex& indexFor(TextureKind kind) { return m_indexes[static_cast<std::size_t>(kind)]; }
    /// Returns whether the TEXTURE1 and TEXTURE2 lumps of all files are combined, instead of only the last being read.
    [[nodiscard]] bool combinesTextureLists() const;
    /// Reads PNAMES, TEXTURE1 and TEXTURE2. `find` returns the lump with a given name, if there is one to read.
    void readTextureLists(const std::function<std::optional<Resource>(std::string_view)>& find,
                          std::vector<std::string>& patchNames, std::vector<std::string>& warnings);
    void applyEngineQuirks(TextureDefinition& listedTexture) const;
    /// GZDoom also allows patches, sprites and other graphics on walls and floors.
    [[nodiscard]] std::optional<PictureSource> findAnyPicture(const std::string& name) const;
    void readPictures(std::size_t layer);
    /// Returns a patch that is a lump or a file, and not a composite texture.
    [[nodiscard]] std::optional<PictureSource> findPlainPatch(const std::string& name) const;
    /// Returns a file in `patches/`, or a lump that PNAMES lists.
    [[nodiscard]] std::optional<PictureSource> findWallPatch(const std::string& name) const;
    [[nodiscard]] std::optional<PictureSource> findGraphic(const std::string& name) const;
    [[nodiscard]] std::optional<Resource> findLumpOrPath(const std::string& name) const;
    /// Reads TEXTURES or HIRESTEX, and each file that it includes at that place, unless `included` has it already.
    void readTexturesLump(const Resource& lump, int depth, std::set<std::string>& included,
                          std::vector<std::string>& warnings);
    void addDefinition(TexturesLump::Definition definition, const Resource& from);
    /// Returns whether any picture of that type has the name.
    bool replaceWithHiRes(TexturesLump::Type type, const std::string& name, const Resource& hiRes);
    void readAnimDefs(std::vector<std::string>& warnings);
    void addCanvas(const AnimDefsLump::Canvas& canvas, const Resource& from);
    /// Adds the textures that come with GZDoom.
    void addEngineTextures();
    void put(TextureKind kind, const std::string& name, const PictureSource& source);
    void putWallAndFlat(const std::string& name, PictureSource source);

    EngineLumps m_lumps;
    bool m_hasEpisodes = false; ///< Whether the IWAD's maps have ExMy names.
    std::vector<PictureSource> m_composites;
    Palette m_palette = greyPalette();
    std::array<NameIndex, 3> m_indexes;                        ///< Indexed by TextureKind.
    std::unordered_map<std::string, PictureSource> m_graphics; ///< The graphics that are more than a lump.
    std::unordered_set<std::string> m_patchNames;              ///< The names in all PNAMES lumps.
    std::vector<AnimDefsLump> m_animDefs;
};

} // namespace wadwright
