#pragma once

// This is the parser for DeHackEd patches, including Boom's BEX sections.

#include <QByteArray>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace wadwright {

/// A block such as "Thing 12" or "[SPRITES]", with its "key = value" lines.
struct DehackedBlock {
    std::string kind; ///< The first word in lower case. It is empty for the lines before the first block.
    int number = 0;
    std::map<std::string, std::string> fields; ///< The keys are in lower case.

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
[[nodiscard]] DehackedPatch parseDehacked(std::string label, QByteArray text);

/// Returns why Chocolate Doom rejects a patch that later ports accept, as text to append to the patch's label.
[[nodiscard]] std::optional<std::string> whyVanillaRejects(const DehackedPatch& patch);

/// The number of the last "Thing" block that vanilla Doom has.
inline constexpr int lastVanillaThingBlock = 137;

/// Returns the thing type (DoomEdNum) that the actor of a "Thing" block has without a patch, if it has one.
[[nodiscard]] std::optional<int> stockTypeOfThingBlock(int block);

} // namespace wadwright
