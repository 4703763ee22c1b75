#pragma once

#include "core/texture/texture_set.h"

namespace wadwright {

/// A patch of a composite texture that an engine cannot use.
struct PatchFault {
    enum class Cause {
        Missing,      ///< The engine finds no lump of that name.
        BeyondPnames, ///< The patch number is beyond the end of PNAMES.
        NotDoomFormat ///< The patch is in a format such as PNG, which the engine cannot read.
    };
    enum class Effect {
        AbortsAtStart,   ///< The engine aborts even if no map uses the texture.
        GarbageWhenUsed, ///< The engine draws garbage, or crashes.
        LeftOut,
    };

    std::string texture;
    std::string patch; ///< Empty if the patch number is beyond the end of PNAMES.
    std::string list;  ///< The lump that defines the texture, such as "mine.wad: TEXTURE1".
    Cause cause = Cause::Missing;
    Effect effect = Effect::LeftOut;
};

/// Tells how each source port handles the textures in the loaded files. Names are in upper case. It is thread-safe.
///
/// Vanilla means Chocolate Doom with `-merge`. Limit-removing finds the same textures, since its maps must also load in
/// the later ports. Boom to MBF21 mean what both dsda-doom and Woof load, and ID24 means Woof.
class TextureAudit {
public:
    /// The result does not depend on which TextureRules `textures` uses.
    explicit TextureAudit(const TextureSet& textures);

    /// Returns the ports that find the name as a wall texture or as a flat, depending on `kind`.
    [[nodiscard]] PortSet portsFinding(TextureKind kind, const std::string& name) const;
    /// Returns whether the name is the first entry of a TEXTURE1 lump, which engines treat as "no texture".
    [[nodiscard]] bool isNullTexture(Port port, const std::string& name) const;
    /// Returns the unusable patches of all composite textures that the engine loads, in the order of definition. Each
    /// patch is reported once per texture.
    [[nodiscard]] std::vector<PatchFault> patchFaults(Port port) const;
    /// Returns whether, in vanilla Doom, the texture has a column that more than one patch covers. Using it as the
    /// middle texture of a two-sided line then causes the Medusa effect.
    [[nodiscard]] bool hasMultiPatchColumn(const std::string& name) const;
    /// Returns the textures whose multi-patch columns need more than 64 KiB, which makes vanilla Doom abort at startup.
    [[nodiscard]] std::vector<std::string> oversizedTextures() const;

private:
    [[nodiscard]] const TextureCatalog& catalogOf(Port port) const;

    std::array<std::shared_ptr<const TextureSet>, portKeywords.size()> m_texturesByPort; ///< Indexed by Port.
};

} // namespace wadwright
