#include "core/texture/lump_directory.h"

#include "core/texture/sprite_audit.h"

#include <ranges>
#include <set>

namespace wadwright {
namespace {

using LumpList = std::vector<Resource>;

/// Boom ignores a sprite lump that has no room for pixels.
constexpr std::size_t patchHeaderBytes = 8;

LumpList lumpsOf(const Wad* wad) {
    LumpList lumps;
    lumps.reserve(wad->lumps().size());
    for (const Lump& lump : wad->lumps())
        lumps.push_back({.name = lump.name, .wad = wad, .lump = &lump});
    return lumps;
}

/// Returns the one sprite section that `-merge` finds in a WAD.
std::span<const Resource> mergedSpriteSection(const LumpList& lumps) {
    const auto firstOf = [&](std::string_view name, std::string_view fallback) {
        const auto found = std::ranges::find(lumps, name, &Resource::name);
        return found != lumps.end() ? found : std::ranges::find(lumps, fallback, &Resource::name);
    };
    const auto start = firstOf("S_START", "SS_START");
    const auto end = firstOf("S_END", "SS_END");
    return start < end && end != lumps.end() ? std::span(start + 1, end) : std::span<const Resource>();
}

/// Removes each sprite lump whose rotations are all supplied by later lumps.
void dropReplacedSprites(LumpList& sprites) {
    std::map<std::string, std::array<const Lump*, rotationCount>> frames;
    std::set<const Lump*> kept;
    for (const Resource& sprite : sprites) {
        const std::vector<SpriteView> views = spriteViewsOf(sprite.name);
        if (views.empty() || std::ranges::max(views, {}, &SpriteView::rotation).rotation > rotationCount) {
            kept.insert(sprite.lump);
            continue;
        }
        for (const auto& [frame, rotation] : views) {
            auto& rotations = frames[sprite.name.substr(0, spriteNameLength) + frame];
            if (rotation == 0)
                rotations.fill(sprite.lump);
            else
                rotations[rotation - 1] = sprite.lump;
        }
    }
    for (const auto& rotations : frames | std::views::values)
        kept.insert_range(rotations);
    std::erase_if(sprites, [&](const Resource& sprite) { return !kept.contains(sprite.lump); });
}

/// Returns the lumps that `-merge` keeps outside the sprites and flats. It drops whatever follows an unclosed marker.
LumpList unmarkedAfterMerge(const LumpList& lumps) {
    LumpList unmarked;
    std::string_view section;
    for (const Resource& lump : lumps) {
        if (!section.empty())
            section = isMarker(lump.name, section, "_END") ? "" : section;
        else if (isMarker(lump.name, "S", "_START"))
            section = "S";
        else if (isMarker(lump.name, "F", "_START"))
            section = "F";
        else
            unmarked.push_back(lump);
    }
    return unmarked;
}

struct GatheredSection {
    LumpList lumps;
    std::optional<Resource> unclosedMarker;
};

/// Removes the lumps between `prefix`_START and `prefix`_END markers from `rest`, and returns them.
GatheredSection gatherSection(LumpList& rest, std::string_view prefix) {
    GatheredSection section;
    for (const Resource& lump : std::exchange(rest, {})) {
        if (isMarker(lump.name, prefix, "_START"))
            section.unclosedMarker = lump;
        else if (isMarker(lump.name, prefix, "_END"))
            section.unclosedMarker.reset();
        else
            (section.unclosedMarker ? section.lumps : rest).push_back(lump);
    }
    return section;
}

} // namespace

bool isMarker(std::string_view name, std::string_view prefix, std::string_view suffix) {
    if (!name.ends_with(suffix))
        return false;
    name.remove_suffix(suffix.size());
    return name == prefix || (prefix.size() == 1 && name.starts_with(prefix) && name.substr(1) == prefix);
}

LumpDirectory mergedDirectory(std::span<const Wad* const> wads) {
    const LumpList iwad = lumpsOf(wads.front());
    LumpDirectory directory{.sprites = {std::from_range, mergedSpriteSection(iwad)}};
    for (const Wad* wad : wads.subspan(1)) {
        const LumpList lumps = lumpsOf(wad);
        directory.sprites.append_range(mergedSpriteSection(lumps));
        dropReplacedSprites(directory.sprites);
        directory.unmarked.append_range(unmarkedAfterMerge(lumps));
    }
    // The game reads sprites up to the last S_END, so one without a start marker turns everything before it into
    // sprites.
    const auto strayEnd = std::ranges::find_last(directory.unmarked, "S_END", &Resource::name);
    if (!strayEnd.empty()) {
        directory.sprites.insert(directory.sprites.end(), std::ranges::find(iwad, "S_END", &Resource::name),
                                 iwad.end());
        directory.sprites.insert(directory.sprites.end(), directory.unmarked.begin(), strayEnd.begin());
    }
    return directory;
}

LumpDirectory boomDirectory(std::span<const Wad* const> wads, std::initializer_list<std::string_view> laterSections) {
    LumpDirectory directory;
    for (const Wad* wad : wads)
        directory.unmarked.append_range(lumpsOf(wad));
    directory.sprites = gatherSection(directory.unmarked, "S").lumps;
    std::erase_if(directory.sprites,
                  [](const Resource& sprite) { return sprite.lump->bytes.size() <= patchHeaderBytes; });
    for (const std::string_view prefix : laterSections)
        if (auto marker = gatherSection(directory.unmarked, prefix).unclosedMarker; !directory.fatalMarker)
            directory.fatalMarker = std::move(marker);
    std::erase_if(directory.unmarked, [&](const Resource& lump) { return lump.wad == wads.front(); });
    return directory;
}

} // namespace wadwright
