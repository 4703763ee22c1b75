#include "core/definitions/textures.h"

#include "core/definitions/error_recovery.h"

#include <algorithm>

namespace wadwright {
namespace {

/// The first five are in the order of TexturesLump::Type. Only "sprite" and "graphic" can also occur in a definition.
constexpr std::array<std::string_view, 8> texturesKeywords{"texture", "walltexture", "flat",   "sprite",
                                                           "graphic", "remap",       "define", "#include"};

double readSignedNumber(DefinitionLexer& in) {
    if (in.accept("-"))
        return -in.number();
    in.accept("+");
    return in.number();
}

glm::ivec2 readPair(DefinitionLexer& in) {
    const double x = readSignedNumber(in);
    in.expect(",");
    return glm::dvec2(x, readSignedNumber(in));
}

/// If a block in braces follows, calls `readOne` repeatedly until that block ends.
void readBlock(DefinitionLexer& in, const auto& readOne) {
    if (!in.accept("{"))
        return;
    const auto startsDefinition = [&] { return in.nextIs("texture") || in.nextIs("walltexture") || in.nextIs("flat"); };
    while (!in.atEnd() && !in.nextIs("}") && !startsDefinition())
        readOne();
    in.expect("}");
}

PatchStyle readPatchStyle(DefinitionLexer& in) {
    // These are in the order of PatchStyle.
    constexpr std::array<std::string_view, 9> names{"copy",      "translucent",     "add",
                                                    "subtract",  "reversesubtract", "modulate",
                                                    "copyalpha", "copynewalpha",    "overlay"};
    const auto found = std::ranges::find(names, lowerCased(in.peek()));
    if (found == names.end()) {
        in.failExpected("a style such as Translucent");
        return PatchStyle::Copy;
    }
    in.take();
    return static_cast<PatchStyle>(found - names.begin());
}

PatchPlacement readPatch(DefinitionLexer& in, PatchPlacement::Kind kind) {
    PatchPlacement patch{.name = upperCased(in.takeJoined()), .kind = kind};
    in.expect(",");
    patch.position = readPair(in);
    // The engine ignores every other token in this block, such as a semicolon.
    readBlock(in, [&] {
        const std::string word = lowerCased(in.take());
        patch.flipsX |= word == "flipx";
        patch.flipsY |= word == "flipy";
        patch.usesOffsets |= word == "useoffsets";
        if (word == "rotate")
            patch.quarterTurns = (static_cast<int>(readSignedNumber(in)) / 90 % 4 + 4) % 4;
        else if (word == "alpha")
            patch.alpha = std::clamp(readSignedNumber(in), 0.0, 1.0);
        else if (word == "style")
            patch.style = readPatchStyle(in);
        else if (word == "translation")
            patch.colours = readPatchTranslation(in);
        else if (word == "colormap")
            patch.colours = readPatchColormap(in);
        else if (word == "blend")
            patch.colours = readPatchBlend(in);
    });
    return patch;
}

float readScale(DefinitionLexer& in) {
    const double scale = readSignedNumber(in);
    return std::abs(scale) < 1e-3 ? 1.0F : static_cast<float>(scale);
}

TextureDefinition readTexture(DefinitionLexer& in, std::vector<std::string>& warnings) {
    using enum PatchPlacement::Kind;
    TextureDefinition texture{.name = upperCased(in.takeJoined())};
    if (texture.name == "OPTIONAL" && !in.nextIs(","))
        texture.name = upperCased(in.takeJoined());
    in.expect(",");
    texture.size = readPair(in);
    bool isNull = false;
    readBlock(in, [&] {
        const int line = in.line();
        const std::string word = lowerCased(in.take());
        if (word == "patch" || word == "sprite" || word == "graphic")
            texture.patches.push_back(readPatch(in, word == "patch" ? Patch : word == "sprite" ? Sprite : Graphic));
        else if (word == "xscale" || word == "yscale")
            texture.scale[word == "xscale" ? 0 : 1] = readScale(in);
        else if (word == "offset")
            texture.origin = readPair(in);
        else if (word == "offset2")
            readPair(in);
        else if (word == "worldpanning")
            texture.worldPanning = true;
        else if (word == "nulltexture")
            isNull = true;
        else if (word != "nodecals" && word != "notrim" && warnings.empty())
            warnings.push_back(formatted(R"(line {}: "{:.40}" is not a property of a texture)", line, word));
    });
    std::erase_if(texture.patches, [&](const PatchPlacement& patch) { return isNull || patch.name.empty(); });
    return texture;
}

TexturesLump::Remap readRemap(DefinitionLexer& in) {
    using enum TexturesLump::Type;
    TexturesLump::Remap remap{in.accept("wall") ? Wall : in.accept("flat") ? Flat : in.accept("sprite") ? Sprite : Any};
    remap.name = upperCased(in.takeJoined()).substr(0, 8);
    remap.lump = upperCased(in.takeJoined());
    return remap;
}

TexturesLump::Define readDefine(DefinitionLexer& in) {
    TexturesLump::Define define{upperCased(in.takeJoined())};
    in.accept("force32bit");
    for (const int axis : {0, 1})
        define.size[axis] = std::max(in.integer(), 1);
    return define;
}

/// Reads one command into `text`. It returns false if this was only a patch of a definition that could not be read.
bool readTexturesCommand(DefinitionLexer& in, TexturesLump& text, bool followsError) {
    using Type = TexturesLump::Type;
    const auto add = [&](auto command) {
        if (!in.error())
            text.commands.emplace_back(std::move(command));
    };
    const int line = in.line();
    const auto typeNames = std::span(texturesKeywords).first(5);
    const auto typeName = std::ranges::find_if(typeNames, [&](std::string_view word) { return in.accept(word); });
    if (typeName != typeNames.end()) {
        const auto type = static_cast<Type>(typeName - typeNames.begin());
        std::vector<std::string> warnings;
        TextureDefinition texture = readTexture(in, warnings);
        if (followsError && type >= Type::Sprite && texture.patches.empty()) {
            in.failExpected("a patch");
            return false;
        }
        if (!in.error())
            text.warnings.append_range(warnings);
        add(TexturesLump::Definition{type, std::move(texture)});
    } else if (in.accept("remap")) {
        add(readRemap(in));
    } else if (in.accept("define")) {
        add(readDefine(in));
    } else if (in.accept("notrim")) {
        in.takeJoined();
    } else if (in.accept("#")) {
        in.expect("include");
        add(TexturesLump::Include{upperCased(in.takeJoined()), line});
    } else if (in.nextIs(";")) {
        // Between definitions, a semicolon starts a comment.
        in.resumeAtLineStartingWith({});
    } else {
        in.failExpected("a texture definition");
    }
    return true;
}

} // namespace

TexturesLump parseTextures(Bytes bytes) {
    TexturesLump text;
    DefinitionLexer in(bytes, DefinitionLexer::Syntax::Code);
    readEachDefinition(in, texturesKeywords, text.warnings,
                       [&](bool followsError) { return readTexturesCommand(in, text, followsError); });
    return text;
}

} // namespace wadwright
