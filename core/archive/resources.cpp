#include "core/archive/resources.h"

#include "core/archive/image_format.h"

#include <ranges>

namespace wadwright {
namespace {

/// Returns the namespace that a marker such as FF_START opens or closes. Patches have markers too, but the game ignores
/// them.
std::optional<LumpNamespace> namespaceOfMarker(std::string_view name, std::string_view suffix) {
    if (!name.ends_with(suffix))
        return std::nullopt;
    name.remove_suffix(suffix.size());
    if (name == "F" || name == "FF")
        return LumpNamespace::Flats;
    if (name == "S" || name == "SS")
        return LumpNamespace::Sprites;
    if (name == "TX")
        return LumpNamespace::Textures;
    if (name == "HI")
        return LumpNamespace::HiRes;
    if (name == "A" || name == "AA")
        return LumpNamespace::AcsLibraries;
    if (name == "P" || name == "PP")
        return LumpNamespace::Global;
    return std::nullopt;
}

/// Returns whether the lump is a palette or a definition lump. These are never images, even after a start marker whose
/// end marker is missing.
bool isDefinitionLump(std::string_view name) {
    constexpr std::array<std::string_view, 12> definitionLumps{"PLAYPAL",  "COLORMAP", "PNAMES",   "TEXTURE1",
                                                               "TEXTURE2", "TEXTURES", "ANIMATED", "SWITCHES",
                                                               "ANIMDEFS", "MAPINFO",  "ZMAPINFO", "UMAPINFO"};
    return std::ranges::contains(definitionLumps, name);
}

/// Returns the namespace of the file at `path`, which must be in upper case.
std::optional<LumpNamespace> namespaceOfPath(std::string_view path) {
    using enum LumpNamespace;
    if (!path.contains('/'))
        return Global;
    constexpr std::array<std::pair<std::string_view, LumpNamespace>, 7> folders{{{"ACS/", AcsLibraries},
                                                                                 {"FLATS/", Flats},
                                                                                 {"SPRITES/", Sprites},
                                                                                 {"TEXTURES/", Textures},
                                                                                 {"HIRES/", HiRes},
                                                                                 {"PATCHES/", Patches},
                                                                                 {"GRAPHICS/", Graphics}}};
    for (const auto& [folder, lumpNamespace] : folders)
        if (path.starts_with(folder))
            return lumpNamespace;
    return std::nullopt;
}

std::string shortNameOf(std::string_view path) {
    path.remove_prefix(path.rfind('/') + 1);
    std::string name(path.substr(0, std::min<std::size_t>(path.rfind('.'), 8)));
    // A sprite's frame letter may be a backslash. File names cannot contain one, so they use ^ instead.
    std::ranges::replace(name, '^', '\\');
    return name;
}

} // namespace

std::string Resource::label() const {
    return entry ? container->pathOf(*entry).toStdString() : wad->label() + ": " + name;
}

std::string Resource::path() const {
    return entry ? upperCased(entry->enginePath().toStdString()) : std::string();
}

Result<QByteArray> Resource::read() const {
    if (entry)
        return container->read(*entry);
    return QByteArray::fromRawData(reinterpret_cast<const char*>(lump->bytes.data()), std::ssize(lump->bytes));
}

void Resources::put(LumpNamespace lumpNamespace, const Resource& resource) {
    NamespaceContents& target = m_namespaces[static_cast<std::size_t>(lumpNamespace)];
    target.lastIndexByName[resource.name] = target.inOrder.size();
    target.inOrder.push_back(resource);
}

void Resources::add(std::shared_ptr<const Wad> wad) {
    constexpr std::size_t flatBytes = 4096;
    LumpNamespace current = LumpNamespace::Global;
    std::vector<Resource> pendingLumps; ///< The lumps since the last marker.
    const auto flushPendingLumps = [&](std::optional<LumpNamespace> closed) {
        for (const Resource& resource : std::exchange(pendingLumps, {})) {
            put(closed || !isDefinitionLump(resource.name) ? current : LumpNamespace::Global, resource);
            // Old tools leave out F_START, so that the game uses the IWAD's marker.
            if (current == LumpNamespace::Global && closed == LumpNamespace::Flats &&
                resource.lump->bytes.size() == flatBytes)
                put(LumpNamespace::Flats, resource);
        }
    };
    for (const Lump& lump : wad->lumps()) {
        const auto opened = namespaceOfMarker(lump.name, "_START");
        const auto closed = namespaceOfMarker(lump.name, "_END");
        if (opened || closed) {
            flushPendingLumps(closed);
            current = opened.value_or(LumpNamespace::Global);
        } else if (!lump.bytes.empty()) {
            pendingLumps.push_back({lump.name, layerCount(), wad.get(), &lump});
        }
    }
    flushPendingLumps(std::nullopt);
    m_owners.push_back(std::move(wad));
}

void Resources::add(std::shared_ptr<const Container> container) {
    using enum LumpNamespace;
    for (const Container::Entry* entry : container->visibleEntries()) {
        if (entry->size == 0)
            continue;
        Resource resource{.layer = layerCount(), .container = container.get(), .entry = entry};
        const std::string path = resource.path();
        resource.name = shortNameOf(path);
        if (const auto lumpNamespace = namespaceOfPath(path);
            lumpNamespace &&
            (lumpNamespace == Global || lumpNamespace == AcsLibraries || isPicture(resource, lumpNamespace != Sprites)))
            put(*lumpNamespace, resource);
        m_filesByPath.insert_or_assign(path, std::move(resource));
    }
    const auto wads = container->wads();
    m_owners.push_back(std::move(container));
    for (const auto& wad : wads)
        add(wad);
}

std::optional<Resource> Resources::find(LumpNamespace lumpNamespace, std::string_view name) const {
    const auto& [inOrder, lastIndexByName] = contentsIn(lumpNamespace);
    const auto found = lastIndexByName.find(name);
    return found == lastIndexByName.end() ? std::nullopt : std::optional(inOrder[found->second]);
}

std::optional<Resource> Resources::findPath(std::string_view path) const {
    const auto found = m_filesByPath.find(path);
    return found == m_filesByPath.end() ? std::nullopt : std::optional(found->second);
}

std::span<const Resource> Resources::all(LumpNamespace lumpNamespace, std::size_t layer) const {
    return std::ranges::equal_range(all(lumpNamespace), layer, {}, &Resource::layer);
}

std::vector<Resource> Resources::findAllInLayer(std::string_view name, std::size_t layer) const {
    std::vector<Resource> found;
    std::ranges::copy_if(all(LumpNamespace::Global, layer), std::back_inserter(found),
                         [&](const Resource& resource) { return resource.name == name; });
    return found;
}

} // namespace wadwright
