#pragma once

#include "core/texture/texture_set.h"

namespace wadwright {

/// A patch of a composite texture that an engine cannot use.
struct PatchFault {
    enum class Cause {
        Missing,      ///< The engine finds no lump of that name.
        BeyondPnames, ///< The texture gives a number that PNAMES does not have.
        NotDoomFormat ///< It is a PNG or a JPEG, which the engine cannot read.
    };
    enum class Effect {
        AbortsAtStart,   ///< Whether any map uses the texture or not.
        GarbageWhenUsed, ///< The engine draws noise, or crashes.
        LeftOut,
    };

    std::string texture;
    std::string patch; ///< Empty if it is beyond PNAMES.
    std::string list;  ///< Where the texture is defined, as "mine.wad: TEXTURE1".
    Cause cause = Cause::Missing;
    Effect effect = Effect::LeftOut;
};

/// What each port's engine makes of the textures in the open files. Names are in upper case. Threads may share it.
///
/// Vanilla is Chocolate Doom with `-merge`. Limit-removing finds the same, since its maps must load in the ports that
/// follow. Boom to MBF21 are what both dsda-doom and Woof load, and ID24 is Woof.
class TextureAudit {
public:
    /// The rules that `textures` was made with do not matter.
    explicit TextureAudit(const TextureSet& textures);

    /// The ports that find the name as a wall texture, or as a flat. Empty if none does.
    [[nodiscard]] PortSet portsFinding(TextureKind kind, const std::string& name) const;
    /// Whether the name means the first entry of a TEXTURE1, which stands for no texture.
    [[nodiscard]] bool isNullTexture(Port port, const std::string& name) const;
    /// Of all the composite textures that the engine loads, in the order of their lists. Each patch of a texture once.
    [[nodiscard]] std::vector<PatchFault> patchFaults(Port port) const;
    /// Whether the original game's texture of that name has a column that more than one patch covers. As the middle
    /// texture of a two-sided line, it then causes the Medusa effect.
    [[nodiscard]] bool hasMultiPatchColumn(const std::string& name) const;
    /// The textures whose multi-patch columns need more than 64 KiB, for which the original game aborts at start.
    [[nodiscard]] std::vector<std::string> oversizedTextures() const;

private:
    [[nodiscard]] const TextureCatalog& catalogOf(Port port) const;

    std::array<std::shared_ptr<const TextureSet>, portWords.size()> m_sets; ///< By Port.
};

} // namespace wadwright
