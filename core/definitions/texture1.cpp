#include "core/definitions/texture1.h"

#include "core/base/text.h"

namespace wadwright {

Result<std::vector<std::string>> parsePatchNames(Bytes bytes) {
    ByteReader in(bytes);
    const std::size_t count = in.u32();
    if (in.overran() || in.remaining() / 8 < count)
        return fail("it lists {} names but has only {} bytes", count, bytes.size());
    std::vector<std::string> names(count);
    for (std::string& name : names)
        name = upperCased(in.name());
    return names;
}

Result<std::vector<TextureDefinition>> parseTextureList(Bytes bytes, std::span<const std::string> patchNames) {
    constexpr std::size_t patchBytes = 10;
    ByteReader offsets(bytes);
    const std::size_t count = offsets.u32();
    if (offsets.overran() || offsets.remaining() / 4 < count)
        return fail("it lists {} textures but has only {} bytes", count, bytes.size());

    std::vector<TextureDefinition> textures;
    // Definitions may overlap in the lump. Without this budget, memory use could grow with the square of the lump's
    // size.
    std::size_t patchBudget = bytes.size();
    for (std::size_t index = 0; index < count; ++index) {
        ByteReader in(bytes, offsets.u32());
        TextureDefinition texture{.name = upperCased(in.name())};
        // ZDoom stores a flag and the two scales, in eighths, in four bytes that vanilla Doom does not use.
        texture.worldPanning = (in.u16() & 0x8000) != 0;
        for (const int axis : {0, 1})
            if (const std::uint8_t eighths = in.u8(); eighths != 0)
                texture.scale[axis] = static_cast<float>(eighths) / 8;
        texture.size.x = in.i16();
        texture.size.y = in.i16();
        in.u32();
        const std::size_t patches = in.u16();
        if (in.overran() || in.remaining() / patchBytes < patches || patches > patchBudget)
            return fail("texture {} runs past the end of the lump",
                        texture.name.empty() ? std::to_string(index) : texture.name);
        patchBudget -= patches;
        texture.patches.resize(patches);
        for (PatchPlacement& patch : texture.patches) {
            patch.position.x = in.i16();
            patch.position.y = in.i16();
            if (const std::size_t number = in.u16(); number < patchNames.size())
                patch.name = patchNames[number];
            in.u32();
        }
        textures.push_back(std::move(texture));
    }
    return textures;
}

} // namespace wadwright
