#include "core/texture/engine_lumps.h"

#include "core/archive/image_format.h"

#include <ranges>

namespace wadwright {
namespace {

/// The positions of a WAD's flat markers (F_START, F_END and their FF_ forms). Engines differ in how they treat a
/// section with a missing marker, and a second section.
class FlatMarkers {
public:
    explicit FlatMarkers(const Wad& wad) {
        for (const Lump& lump : wad.lumps())
            if (isStart(&lump) || lump.name == "F_END" || lump.name == "FF_END")
                m_markers.push_back(&lump);
    }

    /// Boom-derived ports need both markers. A section without an end marker also takes in the sprites, and the game
    /// then fails to start.
    [[nodiscard]] bool isEnclosed(const Lump* flat) const {
        return followsStart(flat) && !std::all_of(std::ranges::upper_bound(m_markers, flat), m_markers.end(), isStart);
    }

    /// Chocolate Doom's `-merge` uses the first complete section of a WAD. An F_END without a start marker extends the
    /// IWAD's section.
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

    [[nodiscard]] const Lump* firstOf(std::string_view name, std::string_view fallback) const {
        for (const std::string_view markerName : {name, fallback})
            if (const auto found = std::ranges::find(m_markers, markerName, &Lump::name); found != m_markers.end())
                return *found;
        return nullptr;
    }

    std::vector<const Lump*> m_markers;
};

} // namespace

bool EngineLumps::canFind(LumpNamespace lumpNamespace, const Resource& resource) const {
    if (resource.lump || m_rules.hasZDoomLookup())
        return true;
    // Woof reads an archive's root and some of its folders, but not their subfolders.
    return m_rules.port == Port::Id24 && lumpNamespace != LumpNamespace::Patches &&
           lumpNamespace != LumpNamespace::HiRes && resource.entry->enginePath().count(u'/') <= 1;
}

std::optional<Resource> EngineLumps::find(LumpNamespace lumpNamespace, std::string_view name) const {
    if (auto latest = m_resources->find(lumpNamespace, name); !latest || canFind(lumpNamespace, *latest))
        return latest;
    for (const Resource& resource : m_resources->all(lumpNamespace) | std::views::reverse)
        if (resource.name == name && canFind(lumpNamespace, resource))
            return resource;
    return std::nullopt;
}

std::vector<Resource> EngineLumps::pictures(LumpNamespace lumpNamespace, std::size_t layer) const {
    std::vector<Resource> visible;
    if (!m_rules.hasZDoomLookup() && (lumpNamespace == LumpNamespace::HiRes ||
                                      (lumpNamespace == LumpNamespace::Textures && m_rules.port != Port::Id24)))
        return visible;
    std::ranges::copy_if(m_resources->all(lumpNamespace, layer), std::back_inserter(visible),
                         [&](const Resource& resource) { return canFind(lumpNamespace, resource); });
    if (lumpNamespace == LumpNamespace::Flats && !m_rules.hasZDoomLookup() && !visible.empty() && visible.front().wad) {
        const FlatMarkers markers(*visible.front().wad);
        std::erase_if(visible, [&](const Resource& flat) {
            return !(m_rules.port == Port::Doom ? markers.isMerged(flat.lump) : markers.isEnclosed(flat.lump));
        });
    }
    return visible;
}

std::optional<Resource> EngineLumps::findGlobalPicture(std::string_view name) const {
    const auto isUsable = [&](const Resource& resource) {
        return resource.name == name && (resource.lump || m_rules.port != Port::ZDoom) && isPicture(resource, false);
    };
    if (auto latest = m_resources->find(LumpNamespace::Global, name); !latest || isUsable(*latest))
        return latest;
    const auto found = std::ranges::find_last_if(m_resources->all(LumpNamespace::Global), isUsable);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<std::pair<LumpNamespace, Resource>> EngineLumps::findPatch(std::string_view name) const {
    using enum LumpNamespace;
    const auto latestIn = [&](std::initializer_list<LumpNamespace> namespaces) {
        std::optional<std::pair<LumpNamespace, Resource>> latest;
        for (const LumpNamespace lumpNamespace : namespaces)
            if (auto found = lumpNamespace == Global && m_rules.hasZDoomLookup() ? findGlobalPicture(name)
                                                                                 : find(lumpNamespace, name);
                found && (!latest || found->layer > latest->second.layer))
                latest.emplace(lumpNamespace, *std::move(found));
        return latest;
    };
    const auto firstIn = [&](std::initializer_list<std::initializer_list<LumpNamespace>> groups) {
        for (const std::initializer_list<LumpNamespace> namespaces : groups)
            if (auto found = latestIn(namespaces))
                return found;
        return latestIn({});
    };
    if (m_rules.hasZDoomLookup())
        return firstIn({{Patches, Graphics, Global}, {Sprites}, {Textures}, {Flats}});
    // If an engine does not recognise a pair of markers, the lumps between them stay in the global namespace.
    if (m_rules.port == Port::Doom)
        return firstIn({{Global, Textures, HiRes}, {Sprites}, {Flats}});
    if (m_rules.port == Port::Dsda)
        return firstIn({{Global, Textures}, {Sprites}});
    return firstIn({{Graphics, Global}, {Textures}, {Sprites}});
}

} // namespace wadwright
