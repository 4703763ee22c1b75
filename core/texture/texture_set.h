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

/// The pictures that a texture runs through, starting with itself.
struct Animation {
    std::vector<std::string> frames;
    int ticsPerFrame = 8;
    std::vector<int> tics; ///< By frame, if they differ.

    [[nodiscard]] int ticsOf(std::size_t frame) const { return tics.empty() ? ticsPerFrame : tics[frame]; }
};

struct SpriteView {
    std::string lump;
    bool mirrored = false;
};

/// Everything that one engine finds to draw with in a stack of files. Pictures are decoded when asked for, on any
/// thread. All names are in upper case.
class TextureSet {
public:
    /// By GZDoom's rules, which find the most. A list that cannot be read is left out, with a warning.
    TextureSet(Resources resources, std::vector<AnimationRule> animations);

    /// The same files by other rules. It is made once, and kept.
    [[nodiscard]] std::shared_ptr<const TextureSet> with(TextureRules rules) const;
    [[nodiscard]] const TextureCatalog& catalog() const;

    [[nodiscard]] const std::vector<std::string>& warnings() const;
    /// Their titles and skies.
    [[nodiscard]] const MapDescriptions& maps() const;

    /// In GZDoom, a flat's name also serves on a wall, and the other way round. So does the path of a
    /// picture in an archive or folder.
    [[nodiscard]] bool contains(TextureKind kind, const std::string& name) const;
    /// Of that kind alone, sorted.
    [[nodiscard]] std::vector<std::string> names(TextureKind kind) const;
    /// An error names the file and the lump.
    [[nodiscard]] Result<Picture> picture(TextureKind kind, const std::string& name) const;
    /// The table that `shadeTable` makes of the palette and the colormap.
    [[nodiscard]] Result<QImage> shades() const;
    [[nodiscard]] Animation animation(TextureKind kind, const std::string& name) const;
    /// In map units.
    [[nodiscard]] std::optional<int> wallHeight(const std::string& name) const;
    [[nodiscard]] std::optional<std::string> switchPartner(const std::string& name) const;
    /// For a frame such as "TROOA": the views from the front and then counter-clockwise around the thing. Eight,
    /// one, or none.
    [[nodiscard]] std::vector<SpriteView> spriteViews(std::string_view frame) const;

private:
    struct Contents;
    struct Variants;
    explicit TextureSet(std::shared_ptr<const Contents> contents);

    std::shared_ptr<const Contents> m_contents;
    std::shared_ptr<Variants> m_variants;
};

} // namespace wadwright
