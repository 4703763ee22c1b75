#pragma once

// This is the parser for DeHackEd patches, including Boom's BEX sections.

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace wadwright {

/// A block such as "Thing 12" or "[SPRITES]", with its "key = value" lines.
struct DehackedBlock {
    std::string kind; ///< The first word in lower case. It is empty for the lines before the first block.
    int number = 0;
    /// The keys are in lower case. An editor key such as "#$Category = Props" is listed as "$category".
    std::map<std::string, std::string> fields;
    std::string name; ///< The text in parentheses after the number.
    int line = 0;

    [[nodiscard]] std::optional<int> integer(const std::string& key) const;
};

/// A "Text" block, which replaces one of the game's strings. Sprite names are such strings.
struct TextReplacement {
    std::string from;
    std::string to;
    bool mayBeLong = false; ///< An earlier comment has lifted Chocolate Doom's limit on the length.
};

struct DehackedPatch {
    std::string label;         ///< The lump or file that holds the patch, for use in messages.
    bool hasSignature = false; ///< The first line is the one that DeHackEd writes.
    std::vector<DehackedBlock> blocks;
    std::vector<TextReplacement> texts;
};

/// Like the engines, this skips the lines that it does not understand.
[[nodiscard]] DehackedPatch parseDehacked(std::string label, std::string text);

/// Returns why Chocolate Doom rejects a patch that later ports accept, as text to append to the patch's label.
[[nodiscard]] std::optional<std::string> whyVanillaRejects(const DehackedPatch& patch);

/// The number of the last "Thing" block that vanilla Doom has.
inline constexpr int lastVanillaThingBlock = 137;

} // namespace wadwright
