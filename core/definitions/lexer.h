#pragma once

#include "core/base/byte_reader.h"
#include "core/base/error.h"

#include <optional>

namespace wadwright {

/// The lexer for text definition lumps such as TEXTURES, ANIMDEFS and MAPINFO. It skips C and C++ comments, and
/// comments that start with a semicolon. After the first error it behaves as if the text had ended, and `finish`
/// returns that error.
class DefinitionLexer {
public:
    explicit DefinitionLexer(Bytes text);

    [[nodiscard]] bool atEnd() const { return !m_nextToken; }
    [[nodiscard]] bool startsLine() const { return m_nextToken && m_nextToken->startsLine; }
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
    void skipBlock();

    /// Records the error that `expected` was expected next.
    void failExpected(std::string_view expected);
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
        int line = 0;
    };

    void advance();
    void skipWhitespace();
    void skipChars(std::size_t count);
    std::string readQuoted();

    std::string_view m_remainingText;
    int m_line = 1;
    std::optional<Token> m_nextToken;
    std::optional<Error> m_error;
};

} // namespace wadwright
