#include "core/texture/texture_audit.h"

#include "core/archive/image_format.h"
#include "core/texture/texture_catalog.h"

#include <set>

namespace wadwright {
namespace {

std::optional<PatchFault::Cause> faultOfPatch(const TextureCatalog& catalog, const PatchPlacement& placement,
                                              const PictureSource& texture) {
    if (placement.name.empty())
        return PatchFault::Cause::BeyondPnames;
    const auto patch = catalog.findPatch(placement, texture);
    if (!patch)
        return PatchFault::Cause::Missing;
    const Port port = catalog.rules().port;
    if ((port == Port::Doom || port == Port::Dsda) && imageFormatOf(patch->resource.lump->bytes))
        return PatchFault::Cause::NotDoomFormat;
    return std::nullopt;
}

/// `port` must come from `TextureRules::canonical`.
PatchFault::Effect effectIn(Port port, PatchFault::Cause cause) {
    using enum PatchFault::Effect;
    switch (cause) {
    case PatchFault::Cause::Missing: return port == Port::Doom || port == Port::Dsda ? AbortsAtStart : LeftOut;
    case PatchFault::Cause::BeyondPnames: return port == Port::Doom || port == Port::ZDoom ? AbortsAtStart : LeftOut;
    case PatchFault::Cause::NotDoomFormat: return port == Port::Doom ? GarbageWhenUsed : LeftOut;
    }
    std::unreachable();
}

/// Returns the number of patches that cover each column. The catalog must be vanilla Doom's, whose patches are all WAD
/// lumps.
std::vector<int> patchCountsOf(const TextureCatalog& catalog, const TextureDefinition& texture) {
    // Each patch adds 1 at its first column and subtracts 1 after its last, so a prefix sum gives the counts.
    const int width = std::max(texture.size.x, 0);
    std::vector<int> counts(static_cast<std::size_t>(width) + 1);
    for (const PatchPlacement& placement : texture.patches) {
        const auto patch = catalog.findPatch(placement.name);
        if (!patch || imageFormatOf(patch->resource.lump->bytes))
            continue;
        const int patchWidth = std::max<int>(ByteReader(patch->resource.lump->bytes).i16(), 0);
        ++counts[static_cast<std::size_t>(std::clamp(placement.position.x, 0, width))];
        --counts[static_cast<std::size_t>(std::clamp(placement.position.x + patchWidth, 0, width))];
    }
    counts.pop_back();
    for (std::size_t x = 1; x < counts.size(); ++x)
        counts[x] += counts[x - 1];
    return counts;
}

bool isMultiPatch(int count) {
    return count > 1;
}

} // namespace

TextureAudit::TextureAudit(const TextureSet& textures) {
    for (std::size_t port = 0; port < m_texturesByPort.size(); ++port)
        m_texturesByPort[port] = textures.with({static_cast<Port>(port)});
}

const TextureCatalog& TextureAudit::catalogOf(Port port) const {
    return m_texturesByPort[static_cast<std::size_t>(port)]->catalog();
}

PortSet TextureAudit::portsFinding(TextureKind kind, const std::string& name) const {
    PortSet ports;
    for (std::size_t port = 0; port < m_texturesByPort.size(); ++port)
        if (m_texturesByPort[port]->contains(kind, name))
            ports = ports | PortSet{static_cast<Port>(port)};
    return ports;
}

bool TextureAudit::isNullTexture(Port port, const std::string& name) const {
    const auto source = catalogOf(port).find(TextureKind::Wall, name);
    return source && source->isNullTexture;
}

std::vector<PatchFault> TextureAudit::patchFaults(Port port) const {
    const TextureCatalog& catalog = catalogOf(port);
    std::vector<PatchFault> faults;
    for (const PictureSource& texture : catalog.composites()) {
        std::set<std::string_view> reported;
        for (const PatchPlacement& placement : texture.definition->patches)
            if (const auto cause = faultOfPatch(catalog, placement, texture);
                cause && reported.insert(placement.name).second)
                faults.push_back({texture.definition->name, placement.name, texture.resource.label(), *cause,
                                  effectIn(catalog.rules().port, *cause)});
    }
    return faults;
}

bool TextureAudit::hasMultiPatchColumn(const std::string& name) const {
    const TextureCatalog& catalog = catalogOf(Port::Doom);
    const auto source = catalog.find(TextureKind::Wall, name);
    return source && std::ranges::any_of(patchCountsOf(catalog, *source->definition), isMultiPatch);
}

std::vector<std::string> TextureAudit::oversizedTextures() const {
    constexpr std::ptrdiff_t maxBytes = 0x10000;
    const TextureCatalog& catalog = catalogOf(Port::Doom);
    std::vector<std::string> names;
    for (const PictureSource& source : catalog.composites()) {
        const TextureDefinition& texture = *source.definition;
        if (texture.patches.size() < 2)
            continue;
        // The game stops counting at the first column that no patch covers.
        const std::vector<int> counts = patchCountsOf(catalog, texture);
        if (std::count_if(counts.begin(), std::ranges::find(counts, 0), isMultiPatch) * texture.size.y > maxBytes)
            names.push_back(texture.name);
    }
    return names;
}

} // namespace wadwright
