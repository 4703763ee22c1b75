#include "core/definitions/patch_colours.h"

#include "core/definitions/lexer.h"

#include <algorithm>

namespace wadwright {
namespace {

glm::dvec3 readComponents(DefinitionLexer& in) {
    glm::dvec3 colour{};
    for (const int component : {0, 1, 2}) {
        if (component > 0)
            in.expect(",");
        colour[component] = in.number();
    }
    return colour;
}

glm::dvec3 readBracketedComponents(DefinitionLexer& in) {
    in.expect("[");
    const glm::dvec3 colour = readComponents(in);
    in.expect("]");
    return colour;
}

/// Parses text such as "112:127=[0,0,0]:[255,0,0]".
std::optional<PaletteRange> parsePaletteRange(std::string_view text) {
    using enum PaletteRange::Kind;
    DefinitionLexer in({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()},
                       DefinitionLexer::Syntax::Code);
    PaletteRange range{.first = in.integer()};
    in.expect(":");
    range.last = in.integer();
    in.expect("=");
    if (in.accept("#")) {
        range.kind = Colourise;
        range.from = readBracketedComponents(in);
    } else if (in.accept("@")) {
        range.kind = Tint;
        range.to.x = in.number();
        range.from = readBracketedComponents(in);
    } else {
        range.kind = in.accept("%") ? Ramp : in.nextIs("[") ? Colours : Indices;
        const auto readEnd = [&] {
            return range.kind == Indices ? glm::dvec3(in.number()) : readBracketedComponents(in);
        };
        range.from = readEnd();
        in.expect(":");
        range.to = readEnd();
    }
    const bool isInPalette = std::max(range.first, range.last) <= 255 &&
                             (range.kind != Indices || std::max(range.from.x, range.to.x) <= 255);
    return !in.error() && isInPalette ? std::optional(range) : std::nullopt;
}

} // namespace

PatchColours readPatchTranslation(DefinitionLexer& in) {
    const std::array<std::pair<std::string_view, PatchColours>, 6> named{
        {{"gold", ColourRamp{.white = {1.5, 0.75, 0}}},
         {"red", ColourRamp{.white = {1.5, 0, 0}}},
         {"green", ColourRamp{.white = {1.25, 1.5, 1}}},
         {"blue", ColourRamp{.white = {0, 0, 1.5}}},
         {"inverse", ColourRamp{.black = {1, 1, 1}}},
         {"ice", IceColours()}}};
    const std::string word = lowerCased(in.peek());
    for (const auto& [name, colours] : named) {
        if (word == name) {
            in.take();
            return colours;
        }
    }
    if (word == "desaturate") {
        in.take();
        in.expect(",");
        return Desaturation{std::clamp(in.integer(), 1, 31) / 31.0};
    }
    // The engine leaves out a range that it cannot read.
    std::vector<PaletteRange> ranges;
    do {
        if (const auto range = parsePaletteRange(in.text()))
            ranges.push_back(*range);
    } while (in.accept(","));
    return ranges;
}

PatchColours readPatchColormap(DefinitionLexer& in) {
    const glm::dvec3 first = readComponents(in);
    return in.accept(",") ? ColourRamp{first, readComponents(in)} : ColourRamp{.white = first};
}

PatchColours readPatchBlend(DefinitionLexer& in) {
    ColourBlend blend;
    if (!in.nextIsQuoted() && in.peek().size() <= 3 && in.peek().find_first_not_of("0123456789") == std::string::npos) {
        const glm::ivec3 colour(readComponents(in));
        blend.colour = formatted("{:02x} {:02x} {:02x}", colour.x, colour.y, colour.z);
    } else {
        blend.colour = lowerCased(in.takeJoined());
    }
    if (in.accept(","))
        blend.alpha = std::min(in.number(), 1.0);
    return blend;
}

} // namespace wadwright
