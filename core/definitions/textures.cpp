#include "core/definitions/textures.h"

#include "core/definitions/lexer.h"

#include <algorithm>

namespace wadwright {
namespace {

glm::ivec2 readPair(DefinitionLexer& in) {
    const int x = in.integer();
    in.expect(",");
    return {x, in.integer()};
}

/// If a block in braces follows, calls `readOne` repeatedly until that block ends.
void readBlock(DefinitionLexer& in, const auto& readOne) {
    if (!in.accept("{"))
        return;
    while (!in.atEnd() && !in.nextIs("}"))
        readOne();
    in.expect("}");
}

PatchPlacement readPatch(DefinitionLexer& in) {
    PatchPlacement patch{.name = in.name()};
    in.expect(",");
    patch.position = readPair(in);
    readBlock(in, [&] {
        const std::string word = lowerCased(in.take());
        patch.flipsX |= word == "flipx";
        patch.flipsY |= word == "flipy";
        patch.usesOffsets |= word == "useoffsets";
        if (word == "rotate")
            patch.quarterTurns = (in.integer() / 90 % 4 + 4) % 4;
        else if (word == "alpha")
            patch.alpha = std::clamp(in.number(), 0.0, 1.0);
        else if (word == "style")
            patch.blends = in.name() != "COPY";
    });
    return patch;
}

float readScale(DefinitionLexer& in) {
    const double scale = in.number();
    return std::abs(scale) < 1e-3 ? 1.0F : static_cast<float>(scale);
}

TextureDefinition readTexture(DefinitionLexer& in) {
    in.accept("optional");
    TextureDefinition texture{.name = in.name()};
    in.expect(",");
    texture.size = readPair(in);
    readBlock(in, [&] {
        const std::string word = lowerCased(in.take());
        texture.worldPanning |= word == "worldpanning";
        if (word == "patch" || word == "sprite" || word == "graphic")
            texture.patches.push_back(readPatch(in));
        else if (word == "xscale" || word == "yscale")
            texture.scale[word == "xscale" ? 0 : 1] = readScale(in);
        else if (word == "offset")
            texture.origin = readPair(in);
    });
    return texture;
}

} // namespace

Result<TexturesLump> parseTextures(Bytes bytes) {
    // These are in the order of TexturesLump::Type.
    constexpr std::array<std::string_view, 5> typeNames{"texture", "walltexture", "flat", "sprite", "graphic"};
    TexturesLump text;
    DefinitionLexer in(bytes);
    while (!in.atEnd()) {
        const auto type = std::ranges::find_if(typeNames, [&](std::string_view word) { return in.accept(word); });
        if (type != typeNames.end()) {
            text.definitions.emplace_back(static_cast<TexturesLump::Type>(type - typeNames.begin()), readTexture(in));
        } else if (in.accept("#include")) {
            text.includes.push_back(in.name());
        } else if (in.accept("{")) {
            in.skipBlock();
        } else {
            in.take();
            while (!in.atEnd() && !in.startsLine() && !in.nextIs("{"))
                in.take();
        }
    }
    return in.finish(std::move(text));
}

} // namespace wadwright
