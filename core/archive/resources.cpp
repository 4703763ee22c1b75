#include "core/archive/resources.h"

namespace wadwright {
namespace {

/// The space that a marker such as FF_START opens or closes. Patches have markers too, but the game ignores them.
std::optional<LumpSpace> markedSpace(std::string_view name, std::string_view suffix) {
    if (!name.ends_with(suffix))
        return std::nullopt;
    name.remove_suffix(suffix.size());
    if (name == "F" || name == "FF")
        return LumpSpace::Flats;
    if (name == "S" || name == "SS")
        return LumpSpace::Sprites;
    if (name == "TX")
        return LumpSpace::Textures;
    if (name == "P" || name == "PP")
        return LumpSpace::Global;
    return std::nullopt;
}

} // namespace

void Resources::add(std::shared_ptr<const Wad> wad) {
    const auto put = [&](LumpSpace space, const Lump& lump) {
        Space& target = m_spaces[static_cast<std::size_t>(space)];
        target.inOrder.push_back({wad.get(), &lump});
        target.latest.insert_or_assign(lump.name, target.inOrder.back());
    };
    LumpSpace current = LumpSpace::Global;
    for (const Lump& lump : wad->lumps()) {
        if (const auto opened = markedSpace(lump.name, "_START"))
            current = *opened;
        else if (markedSpace(lump.name, "_END"))
            current = LumpSpace::Global;
        else if (!lump.bytes.empty())
            put(current, lump);
    }
    m_wads.push_back(std::move(wad));
}

std::optional<Resource> Resources::find(LumpSpace space, std::string_view name) const {
    const auto& latest = spaceOf(space).latest;
    const auto found = latest.find(name);
    return found == latest.end() ? std::nullopt : std::optional(found->second);
}

} // namespace wadwright
