#pragma once

// This is what the parsers of actors, strings, locks and models have in common. They read a file definition by
// definition, so that a bad one costs only itself.

#include "core/definitions/lexer.h"

#include <functional>

namespace wadwright {

namespace definition_limits {

inline constexpr std::size_t fileBytes = std::size_t{16} << 20;
/// This applies to all definition files of a project together.
inline constexpr std::size_t totalBytes = std::size_t{128} << 20;
inline constexpr std::size_t includeDepth = 32;
/// A parser gives up on a file after this many bad definitions.
inline constexpr int errorsPerFile = 100;
/// This limits chains of parent classes, of replacements, of `goto` and of constants, and the nesting of expressions.
inline constexpr int chainLength = 64;

} // namespace definition_limits

/// One lump or file for a parser to read.
struct DefinitionText {
    Bytes bytes;
    std::string label;
    std::vector<std::string>& warnings;
    /// Reads an included file with the same parser, before this file continues.
    std::function<void(const std::string& name, int line)> include = [](const std::string&, int) {};

    /// Returns "file: line 12".
    [[nodiscard]] std::string placeOf(int line) const { return formatted("{}: line {}", label, line); }
};

/// Calls `readOne` until the text ends. If the lexer fails during a call, this adds a warning, and goes on at the next
/// line after that call's first token that starts with one of `keywords`.
void readEachDefinition(const DefinitionText& text, DefinitionLexer& lexer, std::span<const std::string_view> keywords,
                        const std::function<void()>& readOne);

[[nodiscard]] std::string_view trimmed(std::string_view text);
/// Trims the text, and replaces each run of white space in it with one space.
[[nodiscard]] std::string simplified(std::string_view text);
/// Returns a title as one line of UTF-8, without GZDoom's colour codes. Text that is not UTF-8 is taken as Latin-1.
[[nodiscard]] std::string plainTitle(std::string_view text);
/// Returns the value of a decimal or hexadecimal number, if the word is one.
[[nodiscard]] std::optional<double> numberIn(std::string_view word);

} // namespace wadwright
