#pragma once

// The properties with which the TEXTURES lump changes the colours of a patch: Translation, Colormap and Blend.

#include <glm/vec3.hpp>

#include <string>
#include <variant>
#include <vector>

namespace wadwright {

class DefinitionLexer;

/// Maps a pixel's brightness to a colour between these two. The components are 1 for full brightness.
struct ColourRamp {
    glm::dvec3 black{};
    glm::dvec3 white{};
};

struct IceColours {};

struct Desaturation {
    double amount = 0; ///< From 0 to 1.
};

struct ColourBlend {
    std::string colour; ///< A colour's name, or its hexadecimal components.
    double alpha = -1;  ///< If it is negative, the patch is multiplied by the colour.
};

/// A change to the colours `first` to `last` of the palette.
struct PaletteRange {
    enum class Kind {
        Indices,   ///< They become the colours from index `from.x` to index `to.x`.
        Colours,   ///< They become a gradient from `from` to `to`.
        Ramp,      ///< `from` and `to` are a ColourRamp.
        Colourise, ///< Their brightness is multiplied by `from`.
        Tint,      ///< They are mixed with `to.x` percent of `from`.
    };

    Kind kind = Kind::Indices;
    int first = 0;
    int last = 0;
    glm::dvec3 from{};
    glm::dvec3 to{};
};

using PatchColours =
    std::variant<std::monostate, ColourRamp, IceColours, Desaturation, ColourBlend, std::vector<PaletteRange>>;

/// These read what follows the property's keyword, from a lexer with the Code syntax.
[[nodiscard]] PatchColours readPatchTranslation(DefinitionLexer& in);
[[nodiscard]] PatchColours readPatchColormap(DefinitionLexer& in);
[[nodiscard]] PatchColours readPatchBlend(DefinitionLexer& in);

} // namespace wadwright
