#include "core/texture/texture_set.h"

#include "core/base/sorted.h"
#include "core/texture/composite.h"
#include "core/texture/shade_table.h"

#include <algorithm>
#include <unordered_set>

namespace wadwright {
namespace {

/// A longer run comes from two names that only happen to lie in that order.
constexpr std::ptrdiff_t longestAnimation = 256;

Result<Picture> named(Result<Picture> picture, const Resource& resource) {
    if (!picture)
        return failIn(resource.label(), picture.error());
    return picture;
}

} // namespace

template <class T>
std::optional<T> TextureSet::orWarn(Result<T> result, const Resource& from) {
    if (result)
        return *std::move(result);
    m_warnings.push_back(from.label() + ": " + result.error().message);
    return std::nullopt;
}

TextureSet::TextureSet(Resources resources, std::vector<AnimationRule> animations) : m_resources(std::move(resources)) {
    for (const Resource& resource : m_resources.all(LumpSpace::Global))
        if (resource.lump->name == "PLAYPAL")
            m_palette = orWarn(decodePalette(resource.lump->bytes), resource).value_or(m_palette);
    readWalls();

    if (const auto lump = m_resources.find(LumpSpace::Global, "ANIMATED"))
        animations = orWarn(parseAnimated(lump->lump->bytes), *lump).value_or(animations);
    std::vector<std::string> flatOrder;
    for (const Resource& flat : m_resources.all(LumpSpace::Flats))
        flatOrder.push_back(flat.lump->name);
    for (const AnimationRule& rule : animations)
        findAnimations(rule, rule.isFlat ? flatOrder : m_wallOrder);

    if (const auto lump = m_resources.find(LumpSpace::Global, "SWITCHES")) {
        if (const auto pairs = orWarn(parseSwitches(lump->lump->bytes), *lump)) {
            for (const auto& [off, on] : *pairs) {
                m_switches[off] = on;
                m_switches[on] = off;
            }
        }
    }
}

void TextureSet::readWalls() {
    // A file's textures use its own PNAMES, or else the latest before it.
    std::vector<std::string> patchNames;
    for (const auto& wad : m_resources.wads()) {
        if (const Lump* lump = wad->find("PNAMES")) {
            auto names = orWarn(parsePatchNames(lump->bytes), {wad.get(), lump});
            if (!names)
                continue;
            patchNames = *std::move(names);
        }
        std::unordered_set<std::string> seen;
        for (const char* name : {"TEXTURE1", "TEXTURE2"}) {
            const Resource list{wad.get(), wad->find(name)};
            auto definitions = list.lump ? orWarn(parseTextureList(list.lump->bytes, patchNames), list) : std::nullopt;
            if (!definitions)
                continue;
            for (TextureDefinition& definition : *definitions) {
                m_wallOrder.push_back(definition.name);
                // Within one file the game takes the first of a name.
                if (seen.insert(definition.name).second)
                    m_walls.insert_or_assign(m_wallOrder.back(), Wall{std::move(definition), list});
            }
        }
    }
}

void TextureSet::findAnimations(const AnimationRule& rule, std::span<const std::string> order) {
    // The latest file that has both ends gives the run; one that replaces a single frame leaves it alone.
    for (auto end = order.end();;) {
        const auto first = std::ranges::find_last(order.begin(), end, rule.first).begin();
        if (first == end)
            return;
        const auto limit = first + std::min(longestAnimation, order.end() - first);
        if (const auto last = std::find(first, limit, rule.last); last != limit) {
            const auto animation = std::make_shared<const Animation>(std::vector(first, last + 1), rule.ticsPerFrame);
            for (const std::string& frame : animation->frames)
                m_animations[{rule.isFlat ? TextureKind::Flat : TextureKind::Wall, frame}] = animation;
            return;
        }
        end = first;
    }
}

bool TextureSet::contains(TextureKind kind, const std::string& name) const {
    if (kind == TextureKind::Sprite)
        return m_resources.find(LumpSpace::Sprites, name).has_value();
    return m_walls.contains(name) || m_resources.find(LumpSpace::Flats, name) ||
           m_resources.find(LumpSpace::Textures, name);
}

std::vector<std::string> TextureSet::names(TextureKind kind) const {
    std::vector<std::string> names = kind == TextureKind::Wall ? m_wallOrder : std::vector<std::string>();
    const LumpSpace space = kind == TextureKind::Wall   ? LumpSpace::Textures
                            : kind == TextureKind::Flat ? LumpSpace::Flats
                                                        : LumpSpace::Sprites;
    for (const Resource& resource : m_resources.all(space))
        if (!resource.lump->bytes.empty())
            names.push_back(resource.lump->name);
    sortUnique(names);
    return names;
}

Result<Picture> TextureSet::picture(TextureKind kind, const std::string& name) const {
    const bool isSprite = kind == TextureKind::Sprite;
    if (const auto lone = m_resources.find(isSprite ? LumpSpace::Sprites : LumpSpace::Textures, name))
        return named(decodePatch(lone->lump->bytes, m_palette), *lone);
    const auto wall = m_walls.find(name);
    const auto flat = m_resources.find(LumpSpace::Flats, name);
    if (!isSprite && flat && (kind == TextureKind::Flat || wall == m_walls.end()))
        return named(decodeFlat(flat->lump->bytes, m_palette), *flat);
    if (!isSprite && wall != m_walls.end())
        return composeWall(wall->second);
    return fail("no open file has {}", name);
}

Result<Picture> TextureSet::composeWall(const Wall& wall) const {
    const std::string place = wall.list.label() + ": " + wall.definition.name;
    std::map<std::string_view, QImage> decoded;
    std::vector<PlacedPatch> patches;
    for (const PatchUse& use : wall.definition.patches) {
        if (use.name.empty())
            return fail("{}: it uses a patch that PNAMES does not list", place);
        QImage& image = decoded[use.name];
        if (image.isNull()) {
            const auto lump = m_resources.find(LumpSpace::Global, use.name)
                                  .or_else([&] { return m_resources.find(LumpSpace::Sprites, use.name); })
                                  .or_else([&] { return m_resources.find(LumpSpace::Textures, use.name); });
            if (!lump)
                return fail("{}: no open file has its patch {}", place, use.name);
            const auto patch = named(decodePatch(lump->lump->bytes, m_palette), *lump);
            if (!patch)
                return patch;
            image = patch->image;
        }
        patches.push_back({image, use.position});
    }
    auto picture = compose(wall.definition.size, patches);
    if (!picture)
        return failIn(place, picture.error());
    return picture;
}

Result<QImage> TextureSet::shades() const {
    const auto colormap = m_resources.find(LumpSpace::Global, "COLORMAP");
    if (!colormap)
        return fail("no open file has a COLORMAP");
    return shadeTable(m_palette, colormap->lump->bytes);
}

Animation TextureSet::animation(TextureKind kind, const std::string& name) const {
    const auto found = m_animations.find({kind, name});
    if (found == m_animations.end())
        return {{name}};
    Animation animation = *found->second;
    std::ranges::rotate(animation.frames, std::ranges::find(animation.frames, name));
    return animation;
}

std::optional<int> TextureSet::wallHeight(const std::string& name) const {
    const auto wall = m_walls.find(name);
    return wall == m_walls.end() ? std::nullopt : std::optional(wall->second.definition.size.y);
}

std::optional<std::string> TextureSet::switchPartner(const std::string& name) const {
    std::string partner = name;
    if (const auto listed = m_switches.find(name); listed != m_switches.end())
        partner = listed->second;
    else if (name.starts_with("SW1") || name.starts_with("SW2"))
        partner[2] = name[2] == '1' ? '2' : '1';
    return partner != name && contains(TextureKind::Wall, partner) ? std::optional(partner) : std::nullopt;
}

std::vector<SpriteView> TextureSet::spriteViews(std::string_view frame) const {
    if (frame.size() != 5)
        return {};
    std::vector<SpriteView> views(8);
    for (const Resource& sprite : m_resources.all(LumpSpace::Sprites)) {
        // After the four letters come a frame and a rotation, and maybe a second pair that shows it mirrored.
        const std::string& name = sprite.lump->name;
        if (!name.starts_with(frame.substr(0, 4)))
            continue;
        for (std::size_t at = 4; at + 1 < name.size(); at += 2) {
            const SpriteView view{name, at > 4};
            const char rotation = name[at] == frame[4] ? name[at + 1] : '-';
            if (rotation == '0')
                std::ranges::fill(views, view);
            else if (rotation >= '1' && rotation <= '8')
                views[static_cast<std::size_t>(rotation - '1')] = view;
        }
    }
    std::erase_if(views, [](const SpriteView& view) { return view.lump.empty(); });
    if (views.size() != 8 || std::ranges::all_of(views, [&](auto& view) { return view.lump == views[0].lump; }))
        views.resize(std::min<std::size_t>(views.size(), 1));
    return views;
}

} // namespace wadwright
