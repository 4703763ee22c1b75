#pragma once

#include "core/base/byte_reader.h"
#include "core/base/error.h"

#include <optional>
#include <vector>

namespace wadwright {

/// The lexer for text definition lumps such as TEXTURES, MAPINFO and ZSCRIPT. It skips C and C++ comments. After the
/// first error it behaves as if the text had ended, and `finish` returns that error. A copy continues from the same
/// place, so a parser can look ahead or go back.
class DefinitionLexer {
public:
    enum class Syntax {
        Words, ///< Only braces, commas and equals signs are punctuation, and a semicolon starts a comment.
        Code,  ///< Everything but letters, digits, underscores and periods is punctuation.
    };

    explicit DefinitionLexer(Bytes text, Syntax syntax = Syntax::Words);

    [[nodiscard]] bool atEnd() const { return !m_nextToken; }
    [[nodiscard]] bool startsLine() const { return m_nextToken && m_nextToken->startsLine; }
    /// Returns the line of the next token.
    [[nodiscard]] int line() const { return m_nextToken ? m_nextToken->line : m_line; }
    [[nodiscard]] bool nextIsQuoted() const { return m_nextToken && m_nextToken->isQuoted; }
    [[nodiscard]] bool nextIsPunctuation() const { return m_nextToken && m_nextToken->isPunctuation; }
    /// Returns the next token without consuming it. It is empty at the end.
    [[nodiscard]] std::string_view peek() const { return m_nextToken ? m_nextToken->text : std::string_view(); }
    /// Returns whether the next token is that unquoted keyword or punctuation mark, ignoring case. `word` must be in
    /// lower case.
    [[nodiscard]] bool nextIs(std::string_view word) const;
    /// Consumes the next token if `nextIs(word)`, and returns whether it did.
    bool accept(std::string_view word);
    void expect(std::string_view mark);
    /// Consumes and returns the next token, of any kind.
    std::string take();
    /// Consumes and returns the next token. It is an error if that is a punctuation mark.
    std::string text();
    std::string name() { return upperCased(text()); }
    double number();
    int integer() { return static_cast<int>(number()); }
    /// Skips the rest of a block whose opening brace has been consumed.
    void skipBlock() { skipUntilClosed("{", "}"); }
    /// Skips to after the mark `close` that matches a mark `open` that has been consumed.
    void skipUntilClosed(std::string_view open, std::string_view close);
    /// Consumes a string, or else tokens until white space or one of the marks `:;{}(),`, and returns them joined.
    std::string takeJoined();
    /// Sets whether a backslash escapes a quote, for the tokens after the next one.
    void setEscapes(bool on) { m_hasEscapes = on; }
    /// Returns the comments that start with `//$`, without that prefix, that were passed since the last call. Only the
    /// Code syntax collects them.
    std::vector<std::string> takeEditorComments() { return std::exchange(m_editorComments, {}); }
    /// Forgets any error, and continues at the next line that starts with one of the lower-case keywords, or at the
    /// next line if there are none. It looks at the text and not at tokens, so that a missing quote or brace does not
    /// hide that line.
    void resumeAtLineStartingWith(std::span<const std::string_view> keywords);

    /// Records the error that `expected` was expected next.
    void failExpected(std::string_view expected);
    [[nodiscard]] const std::optional<Error>& error() const { return m_error; }
    /// Returns `value`, or the first error if there was one.
    template <class T>
    [[nodiscard]] Result<T> finish(T value) const {
        return m_error ? Result<T>(std::unexpected(*m_error)) : Result<T>(std::move(value));
    }

private:
    struct Token {
        std::string text;
        bool isQuoted = false;
        bool isPunctuation = false;
        bool startsLine = false;
        bool followsSpace = false;
        int line = 0;
    };

    void advance();
    void skipWhitespace();
    void skipChars(std::size_t count);
    std::string readQuoted();
    [[nodiscard]] bool isPunctuation(char character) const;
    [[nodiscard]] bool startsComment(std::string_view text) const;
    [[nodiscard]] bool startsString() const;

    Syntax m_syntax;
    bool m_hasEscapes = true;
    std::vector<std::string> m_editorComments;
    std::string_view m_remainingText;
    int m_line = 1;
    std::optional<Token> m_nextToken;
    std::optional<Error> m_error;
};

} // namespace wadwright
