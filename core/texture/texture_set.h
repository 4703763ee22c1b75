#pragma once

#include "core/archive/resources.h"
#include "core/texture/picture_formats.h"
#include "core/texture/texture_lists.h"

#include <unordered_map>

namespace wadwright {

enum class TextureKind { Wall, Flat, Sprite };

/// The pictures that a texture runs through, starting with itself.
struct Animation {
    std::vector<std::string> frames;
    int ticsPerFrame = 8;
};

struct SpriteView {
    std::string lump;
    bool mirrored = false;
};

/// Everything that a stack of WADs has to draw with. Pictures are decoded when asked for, on any thread.
/// All names are in upper case.
class TextureSet {
public:
    /// A list that cannot be read is left out, with a warning.
    TextureSet(Resources resources, std::vector<AnimationRule> animations);

    [[nodiscard]] const std::vector<std::string>& warnings() const { return m_warnings; }

    /// As in later engines, a flat's name also serves on a wall, and the other way round.
    [[nodiscard]] bool contains(TextureKind kind, const std::string& name) const;
    /// Of that kind alone, sorted.
    [[nodiscard]] std::vector<std::string> names(TextureKind kind) const;
    /// An error names the file and the lump.
    [[nodiscard]] Result<Picture> picture(TextureKind kind, const std::string& name) const;
    /// The table that `shadeTable` makes of the palette and the colormap.
    [[nodiscard]] Result<QImage> shades() const;
    [[nodiscard]] Animation animation(TextureKind kind, const std::string& name) const;
    [[nodiscard]] std::optional<int> wallHeight(const std::string& name) const;
    [[nodiscard]] std::optional<std::string> switchPartner(const std::string& name) const;
    /// For a frame such as "TROOA": the views from the front and then counter-clockwise around the thing. Eight,
    /// one, or none.
    [[nodiscard]] std::vector<SpriteView> spriteViews(std::string_view frame) const;

private:
    struct Wall {
        TextureDefinition definition;
        Resource list;
    };

    void readWalls();
    void findAnimations(const AnimationRule& rule, std::span<const std::string> order);
    [[nodiscard]] Result<Picture> composeWall(const Wall& wall) const;
    template <class T>
    std::optional<T> orWarn(Result<T> result, const Resource& from);

    Resources m_resources;
    Palette m_palette = greyPalette();
    std::unordered_map<std::string, Wall> m_walls;
    std::vector<std::string> m_wallOrder;
    std::map<std::pair<TextureKind, std::string>, std::shared_ptr<const Animation>> m_animations;
    std::unordered_map<std::string, std::string> m_switches;
    std::vector<std::string> m_warnings;
};

} // namespace wadwright
