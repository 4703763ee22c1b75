#pragma once

#include "core/game/game_tables.h"
#include "core/texture/picture.h"
#include "core/texture/texture_rules.h"

#include <memory>
#include <optional>

namespace wadwright {

class Resources;
class TextureCatalog;
struct MapDescriptions;

enum class TextureKind { Wall, Flat, Sprite };

/// The frames of an animated texture, starting with the texture itself.
struct Animation {
    std::vector<std::string> frames;
    int ticsPerFrame = 8;
    std::vector<int> tics; ///< The duration of each frame. If it is empty, `ticsPerFrame` applies.

    [[nodiscard]] int ticsOf(std::size_t frame) const { return tics.empty() ? ticsPerFrame : tics[frame]; }
};

/// One rotation of a sprite frame.
struct SpriteRotation {
    std::string lump;
    bool mirrored = false;
};

/// All textures, flats and sprites that one engine finds in the loaded files. Pictures are decoded on demand, on any
/// thread. All names are in upper case.
class TextureSet {
public:
    /// Uses GZDoom's rules, which find the most textures. A definition lump that cannot be read is skipped, with a
    /// warning.
    TextureSet(Resources resources, std::vector<AnimationRule> animations);

    /// Returns the set for the same files under other rules. The result is cached.
    [[nodiscard]] std::shared_ptr<const TextureSet> with(TextureRules rules) const;
    [[nodiscard]] const TextureCatalog& catalog() const;

    [[nodiscard]] const std::vector<std::string>& warnings() const;
    /// Returns the titles and skies of the maps.
    [[nodiscard]] const MapDescriptions& maps() const;

    /// In GZDoom, a flat can also be used on a wall and a wall texture on a floor. The path of a picture in an archive
    /// or folder is a valid name too.
    [[nodiscard]] bool contains(TextureKind kind, const std::string& name) const;
    /// Returns the sorted names of that kind only.
    [[nodiscard]] std::vector<std::string> names(TextureKind kind) const;
    /// An error names the file and the lump.
    [[nodiscard]] Result<Picture> picture(TextureKind kind, const std::string& name) const;
    /// Returns the lookup table that `makeColormapTable` builds from PLAYPAL and COLORMAP.
    [[nodiscard]] Result<QImage> colormapTable() const;
    [[nodiscard]] Animation animation(TextureKind kind, const std::string& name) const;
    /// Returns the height of a wall texture in map units.
    [[nodiscard]] std::optional<int> wallHeight(const std::string& name) const;
    /// Returns the texture that a switch changes to when it is used.
    [[nodiscard]] std::optional<std::string> switchPartner(const std::string& name) const;
    /// Returns the rotations of a sprite frame such as "TROOA", starting at the front and going counter-clockwise
    /// around the thing. There are eight, one or none.
    [[nodiscard]] std::vector<SpriteRotation> spriteRotations(std::string_view frame) const;

private:
    struct Contents;
    struct Variants;
    explicit TextureSet(std::shared_ptr<const Contents> contents);

    std::shared_ptr<const Contents> m_contents;
    std::shared_ptr<Variants> m_variants;
};

} // namespace wadwright
