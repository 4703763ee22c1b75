#include "core/texture/engine_lumps.h"

#include <ranges>

namespace wadwright {
namespace {

/// Where a WAD's flat markers are. The engines differ over runs that lack one, and over a second run.
class FlatMarkers {
public:
    explicit FlatMarkers(const Wad& wad) {
        for (const Lump& lump : wad.lumps())
            if (isStart(&lump) || lump.name == "F_END" || lump.name == "FF_END")
                m_markers.push_back(&lump);
    }

    /// Boom's descendants need both markers. A run without its end swallows the sprites, and the game does not start.
    [[nodiscard]] bool isEnclosed(const Lump* flat) const {
        return followsStart(flat) && !std::all_of(std::ranges::upper_bound(m_markers, flat), m_markers.end(), isStart);
    }

    /// Merging takes the first whole run of a WAD. A lone F_END extends the IWAD's run.
    [[nodiscard]] bool isMerged(const Lump* flat) const {
        if (!followsStart(flat)) {
            const auto next = std::ranges::upper_bound(m_markers, flat);
            return next != m_markers.end() && (*next)->name == "F_END";
        }
        const Lump* start = firstOf("F_START", "FF_START");
        const Lump* end = firstOf("F_END", "FF_END");
        return end && start < flat && flat < end;
    }

private:
    static bool isStart(const Lump* lump) { return lump->name == "F_START" || lump->name == "FF_START"; }

    [[nodiscard]] bool followsStart(const Lump* flat) const {
        const auto next = std::ranges::upper_bound(m_markers, flat);
        return next != m_markers.begin() && isStart(*std::prev(next));
    }

    [[nodiscard]] const Lump* firstOf(std::string_view name, std::string_view orElse) const {
        for (const std::string_view wanted : {name, orElse})
            if (const auto found = std::ranges::find(m_markers, wanted, &Lump::name); found != m_markers.end())
                return *found;
        return nullptr;
    }

    std::vector<const Lump*> m_markers;
};

} // namespace

bool EngineLumps::sees(LumpSpace space, const Resource& resource) const {
    if (resource.lump || m_rules.hasZDoomLookup())
        return true;
    // Woof reads an archive's root and some of its folders, but not their subfolders.
    return m_rules.port == Port::Id24 && space != LumpSpace::Patches && space != LumpSpace::HiRes &&
           resource.entry->path.count(u'/') <= 1;
}

std::optional<Resource> EngineLumps::find(LumpSpace space, std::string_view name) const {
    if (auto latest = m_resources->find(space, name); !latest || sees(space, *latest))
        return latest;
    for (const Resource& resource : m_resources->all(space) | std::views::reverse)
        if (resource.name == name && sees(space, resource))
            return resource;
    return std::nullopt;
}

std::vector<Resource> EngineLumps::pictures(LumpSpace space, std::size_t layer) const {
    std::vector<Resource> seen;
    if (!m_rules.hasZDoomLookup() &&
        (space == LumpSpace::HiRes || (space == LumpSpace::Textures && m_rules.port != Port::Id24)))
        return seen;
    std::ranges::copy_if(m_resources->all(space, layer), std::back_inserter(seen),
                         [&](const Resource& resource) { return sees(space, resource); });
    if (space == LumpSpace::Flats && !m_rules.hasZDoomLookup() && !seen.empty() && seen.front().wad) {
        const FlatMarkers markers(*seen.front().wad);
        std::erase_if(seen, [&](const Resource& flat) {
            return !(m_rules.port == Port::Doom ? markers.isMerged(flat.lump) : markers.isEnclosed(flat.lump));
        });
    }
    return seen;
}

std::optional<std::pair<LumpSpace, Resource>> EngineLumps::findPatch(std::string_view name) const {
    using enum LumpSpace;
    const auto latestIn = [&](std::initializer_list<LumpSpace> spaces) {
        std::optional<std::pair<LumpSpace, Resource>> latest;
        for (const LumpSpace space : spaces)
            if (auto found = find(space, name); found && (!latest || found->layer > latest->second.layer))
                latest.emplace(space, *std::move(found));
        return latest;
    };
    const auto firstIn = [&](std::initializer_list<std::initializer_list<LumpSpace>> groups) {
        for (const std::initializer_list<LumpSpace> spaces : groups)
            if (auto found = latestIn(spaces))
                return found;
        return latestIn({});
    };
    if (m_rules.hasZDoomLookup())
        return firstIn({{Patches, Graphics, Global}, {Sprites}, {Textures}, {Flats}});
    // Markers that an engine does not know leave their lumps among the ordinary ones.
    if (m_rules.port == Port::Doom)
        return firstIn({{Global, Textures, HiRes}, {Sprites}, {Flats}});
    if (m_rules.port == Port::Dsda)
        return firstIn({{Global, Textures}, {Sprites}});
    return firstIn({{Graphics, Global}, {Textures}, {Sprites}});
}

} // namespace wadwright
