#pragma once

#include "core/texture/engine_lumps.h"
#include "core/texture/picture_formats.h"
#include "core/texture/text_lists.h"
#include "core/texture/texture_set.h"

#include <functional>
#include <unordered_map>

namespace wadwright {

/// Where a picture comes from.
struct PictureSource {
    enum class Kind {
        Patch,
        Flat,
        Listed,    ///< In TEXTURE1 or TEXTURE2.
        Described, ///< In TEXTURES.
    };

    Kind kind = Kind::Patch;
    Resource resource; ///< The picture, or the list that has `definition`.
    std::shared_ptr<const TextureDefinition> definition;
    std::optional<Resource> sharper; ///< Shown in its place, at its size.
    bool isFirstListed = false;      ///< It is the first entry of a TEXTURE1.
};

/// Which picture each name means to one engine.
///
/// In GZDoom a later file's wins; within a file the order is TEXTURE1 and TEXTURE2, flats, lone textures, and TEXTURES.
/// The last two also take the place of a flat. The other engines read only the last TEXTURE1, TEXTURE2 and PNAMES, and
/// take the first wall texture of a name.
class TextureCatalog {
public:
    TextureCatalog(EngineLumps lumps, std::vector<std::string>& warnings);

    [[nodiscard]] const Resources& resources() const { return *m_lumps.resources(); }
    [[nodiscard]] const EngineLumps& lumps() const { return m_lumps; }
    [[nodiscard]] TextureRules rules() const { return m_lumps.rules(); }
    [[nodiscard]] const Palette& palette() const { return m_palette; }
    [[nodiscard]] std::optional<PictureSource> find(TextureKind kind, const std::string& name) const;
    /// A picture of its own if there is one, or else a texture.
    [[nodiscard]] std::optional<PictureSource> findPatch(const std::string& name) const;
    /// As they were defined, and again where a later file does. A file with a long name is there by its path.
    [[nodiscard]] std::span<const std::string> order(TextureKind kind) const { return shelf(kind).order; }
    /// Every composite texture that the engine loads, also those that another of their name hides.
    [[nodiscard]] std::span<const PictureSource> composites() const { return m_composites; }

private:
    struct Shelf {
        std::unordered_map<std::string, PictureSource> sources;
        std::vector<std::string> order;
    };

    [[nodiscard]] const Shelf& shelf(TextureKind kind) const { return m_shelves[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] Shelf& shelf(TextureKind kind) { return m_shelves[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] bool listsAddUp() const;
    /// `find` gives the lump of a name, if there is one to read.
    void readLists(const std::function<std::optional<Resource>(std::string_view)>& find,
                   std::vector<std::string>& patchNames, std::vector<std::string>& warnings);
    void adjust(TextureDefinition& listed) const;
    /// GZDoom also puts patches, sprites and other graphics on walls and floors.
    [[nodiscard]] std::optional<PictureSource> findAnyPicture(const std::string& name) const;
    void readPictures(std::size_t layer);
    void describe(TextureText& text, const Resource& from);
    void readSharper(std::size_t layer);
    void put(TextureKind kind, const std::string& name, const PictureSource& source);
    void putOverFlat(const std::string& name, const PictureSource& source);

    EngineLumps m_lumps;
    bool m_hasEpisodes = false; ///< The IWAD's maps are named as E1M1 is.
    std::vector<PictureSource> m_composites;
    Palette m_palette = greyPalette();
    std::array<Shelf, 3> m_shelves;                            ///< By TextureKind.
    std::unordered_map<std::string, PictureSource> m_graphics; ///< Those that TEXTURES describes.
};

} // namespace wadwright
