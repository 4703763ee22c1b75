#include "core/texture/texture_set.h"

#include "core/base/sorted.h"
#include "core/definitions/mapinfo.h"
#include "core/texture/animations.h"
#include "core/texture/colormap_table.h"
#include "core/texture/picture_loading.h"

#include <algorithm>
#include <mutex>

namespace wadwright {
namespace {

/// Returns the names that the games' naming conventions would pair with this switch, the most likely first.
std::vector<std::string> conventionalPartners(const std::string& name) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> ravenSuffixes{
        {{"OFF", "ON"}, {"ON", "OFF"}, {"_UP", "_DN"}, {"_DN", "_UP"}}};
    std::vector<std::string> partners;
    for (const auto& [ending, other] : ravenSuffixes)
        if (name.starts_with("SW") && name.ends_with(ending))
            partners.push_back(name.substr(0, name.size() - ending.size()).append(other));
    if (name.starts_with("SW1") || name.starts_with("SW2"))
        partners.push_back((name[2] == '1' ? "SW2" : "SW1") + name.substr(3));
    return partners;
}

} // namespace

struct TextureSet::Contents {
    Contents(EngineLumps lumps, std::vector<AnimationRule> rules)
        : gameAnimations(std::move(rules)), catalog(std::move(lumps), warnings),
          animations(catalog, gameAnimations, warnings), maps(MapDescriptions::read(catalog.resources(), warnings)) {}

    std::vector<std::string> warnings;
    std::vector<AnimationRule> gameAnimations;
    TextureCatalog catalog;
    Animations animations;
    MapDescriptions maps;
};

struct TextureSet::Variants {
    std::mutex mutex;
    std::map<TextureRules, std::shared_ptr<const TextureSet>> byRules;
};

TextureSet::TextureSet(std::shared_ptr<const Contents> contents)
    : m_contents(std::move(contents)), m_variants(std::make_shared<Variants>()) {}

TextureSet::TextureSet(Resources resources, std::vector<AnimationRule> animations)
    : TextureSet(std::make_shared<const Contents>(
          EngineLumps(std::make_shared<const Resources>(std::move(resources)), {}), std::move(animations))) {}

std::shared_ptr<const TextureSet> TextureSet::with(TextureRules rules) const {
    const std::scoped_lock lock(m_variants->mutex);
    auto& variant = m_variants->byRules[rules.canonical()];
    if (!variant)
        variant = std::make_shared<const TextureSet>(
            TextureSet(rules.canonical() == catalog().rules()
                           ? m_contents
                           : std::make_shared<const Contents>(EngineLumps(catalog().lumps().resources(), rules),
                                                              m_contents->gameAnimations)));
    return variant;
}

const TextureCatalog& TextureSet::catalog() const {
    return m_contents->catalog;
}

const std::vector<std::string>& TextureSet::warnings() const {
    return m_contents->warnings;
}

const MapDescriptions& TextureSet::maps() const {
    return m_contents->maps;
}

bool TextureSet::contains(TextureKind kind, const std::string& name) const {
    return m_contents->catalog.find(kind, name).has_value();
}

std::vector<std::string> TextureSet::names(TextureKind kind) const {
    std::vector<std::string> names(std::from_range, m_contents->catalog.order(kind));
    sortUnique(names);
    return names;
}

Result<Picture> TextureSet::picture(TextureKind kind, const std::string& name) const {
    const TextureCatalog& catalog = m_contents->catalog;
    const auto source = catalog.find(kind, name);
    if (!source)
        return fail("no open file has {}", name);
    // Heretic and Hexen define their skies as 128 pixels high, but draw the whole patch.
    if (maps().game != Game::Doom && name.starts_with("SKY") && source->kind == PictureSource::Kind::TextureList &&
        source->definition->patches.size() == 1)
        if (const auto patch = catalog.findPatch(source->definition->patches.front().name))
            return loadPicture(catalog, *patch);
    return loadPicture(catalog, *source);
}

Result<QImage> TextureSet::colormapTable() const {
    const auto colormap = m_contents->catalog.resources().find(LumpNamespace::Global, "COLORMAP");
    if (!colormap)
        return fail("no open file has a COLORMAP");
    return colormap->read().and_then(
        [this](const QByteArray& data) { return makeColormapTable(m_contents->catalog.palette(), asByteSpan(data)); });
}

Animation TextureSet::animation(TextureKind kind, const std::string& name) const {
    Animation own = m_contents->animations.of(kind, name);
    if (own.frames.size() > 1 || kind == TextureKind::Sprite)
        return own;
    // A picture that can be used on both walls and floors is animated on both.
    const TextureKind otherKind = kind == TextureKind::Wall ? TextureKind::Flat : TextureKind::Wall;
    const auto source = m_contents->catalog.find(kind, name);
    const auto other = m_contents->catalog.find(otherKind, name);
    const bool isSame = source && other && source->definition == other->definition &&
                        source->resource.lump == other->resource.lump &&
                        source->resource.entry == other->resource.entry;
    return isSame ? m_contents->animations.of(otherKind, name) : own;
}

std::optional<int> TextureSet::wallHeight(const std::string& name) const {
    const auto source = m_contents->catalog.find(TextureKind::Wall, name);
    if (!source)
        return std::nullopt;
    const auto inUnits = [](int pixels, float scale) {
        return static_cast<int>(std::lround(std::min(pixels, maxPictureSize) / std::abs(double{scale})));
    };
    if (source->definition)
        return inUnits(source->definition->size.y, source->definition->scale.y);
    const auto picture = loadPicture(m_contents->catalog, *source);
    return picture ? std::optional(inUnits(picture->image.height(), picture->scale.y)) : std::nullopt;
}

std::optional<std::string> TextureSet::switchPartner(const std::string& name) const {
    const auto isUsable = [&](const std::string& partner) {
        return partner != name && contains(TextureKind::Wall, partner);
    };
    if (const auto listed = m_contents->animations.findSwitchPartner(name))
        return isUsable(*listed) ? listed : std::nullopt;
    for (const std::string& partner : conventionalPartners(name))
        if (isUsable(partner))
            return partner;
    return std::nullopt;
}

std::vector<SpriteRotation> TextureSet::spriteRotations(std::string_view frame) const {
    if (frame.size() != 5)
        return {};
    std::vector<SpriteRotation> views(8);
    for (const std::string& name : m_contents->catalog.order(TextureKind::Sprite)) {
        // The four-letter sprite name is followed by a frame and a rotation, and optionally by a second pair for which
        // the lump is mirrored.
        if (!name.starts_with(frame.substr(0, 4)))
            continue;
        for (std::size_t offset = 4; offset + 1 < name.size(); offset += 2) {
            const SpriteRotation view{name, offset > 4};
            const char rotation = name[offset] == frame[4] ? name[offset + 1] : '-';
            if (rotation == '0')
                std::ranges::fill(views, view);
            else if (rotation >= '1' && rotation <= '8')
                views[static_cast<std::size_t>(rotation - '1')] = view;
        }
    }
    std::erase_if(views, [](const SpriteRotation& view) { return view.lump.empty(); });
    if (views.size() != 8 || std::ranges::all_of(views, [&](auto& view) { return view.lump == views[0].lump; }))
        views.resize(std::min<std::size_t>(views.size(), 1));
    return views;
}

} // namespace wadwright
