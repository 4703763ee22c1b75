#include "core/definitions/lexer.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace wadwright {
namespace {

bool isWhitespace(char character) {
    constexpr char endOfDosFile = 0x1A;
    return character == '\0' || character == endOfDosFile || std::string_view(" \t\r\n\f\v").contains(character);
}

bool isWordCharacter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9') || character == '_' || character == '.' ||
           static_cast<unsigned char>(character) > 127;
}

} // namespace

DefinitionLexer::DefinitionLexer(Bytes text, Syntax syntax)
    : m_syntax(syntax), m_remainingText(reinterpret_cast<const char*>(text.data()), text.size()) {
    if (m_remainingText.starts_with("\xFF\xFE") || m_remainingText.starts_with("\xFE\xFF")) {
        m_error = Error{"it is in UTF-16, which engines do not read; save it as UTF-8"};
        return;
    }
    if (m_remainingText.starts_with("\xEF\xBB\xBF"))
        skipChars(3);
    advance();
}

bool DefinitionLexer::isPunctuation(char character) const {
    return m_syntax == Syntax::Code ? !isWordCharacter(character) : std::string_view("{},=").contains(character);
}

bool DefinitionLexer::startsComment(std::string_view text) const {
    return text.starts_with("//") || text.starts_with("/*") ||
           (m_syntax == Syntax::Code ? text.starts_with("#region") || text.starts_with("#endregion")
                                     : text.starts_with(';'));
}

bool DefinitionLexer::startsString() const {
    if (m_syntax != Syntax::Code || !m_remainingText.starts_with('\''))
        return m_remainingText.starts_with('"');
    // A name in single quotes ends on its line.
    const std::size_t end = m_remainingText.find_first_of("'\n", 1);
    return end != std::string_view::npos && m_remainingText[end] == '\'';
}

void DefinitionLexer::skipChars(std::size_t count) {
    count = std::min(count, m_remainingText.size());
    m_line += static_cast<int>(std::ranges::count(m_remainingText.substr(0, count), '\n'));
    m_remainingText.remove_prefix(count);
}

void DefinitionLexer::skipWhitespace() {
    while (!m_remainingText.empty()) {
        if (m_syntax == Syntax::Code && m_remainingText.starts_with("//$"))
            m_editorComments.emplace_back(m_remainingText.substr(3, m_remainingText.find('\n') - 3));
        if (m_remainingText.starts_with("/*"))
            skipChars(std::min(m_remainingText.find("*/", 2), m_remainingText.size()) + 2);
        else if (startsComment(m_remainingText))
            skipChars(m_remainingText.find('\n'));
        else if (isWhitespace(m_remainingText.front()))
            skipChars(1);
        else
            return;
    }
}

std::string DefinitionLexer::readQuoted() {
    std::string text;
    for (std::size_t index = 1; index < m_remainingText.size(); ++index) {
        if (m_remainingText[index] == m_remainingText.front()) {
            skipChars(index + 1);
            return text;
        }
        const std::string_view rest = m_remainingText.substr(index);
        if (m_hasEscapes && (rest.starts_with("\\\"") || (m_syntax == Syntax::Code && rest.starts_with("\\\\"))))
            ++index;
        text += m_remainingText[index];
    }
    m_error = Error{formatted("line {}: a string has no closing quote", m_line)};
    return {};
}

void DefinitionLexer::advance() {
    const int previousLine = m_nextToken ? m_nextToken->line : 0;
    const std::size_t sizeBeforeSpace = m_remainingText.size();
    m_nextToken.reset();
    skipWhitespace();
    if (m_remainingText.empty() || m_error)
        return;
    const bool isQuoted = startsString();
    Token token{.isQuoted = isQuoted,
                .isPunctuation = !isQuoted && isPunctuation(m_remainingText.front()),
                .startsLine = m_line != previousLine,
                .followsSpace = m_remainingText.size() != sizeBeforeSpace,
                .line = m_line};
    if (token.isQuoted) {
        token.text = readQuoted();
    } else {
        const auto endsWord = [this](std::size_t index) {
            return index == m_remainingText.size() || isWhitespace(m_remainingText[index]) ||
                   isPunctuation(m_remainingText[index]) || m_remainingText[index] == '"' ||
                   startsComment(m_remainingText.substr(index));
        };
        std::size_t length = 1;
        while (!token.isPunctuation && !endsWord(length))
            ++length;
        token.text = m_remainingText.substr(0, length);
        skipChars(length);
    }
    if (!m_error)
        m_nextToken = std::move(token);
}

bool DefinitionLexer::nextIs(std::string_view word) const {
    return m_nextToken && !m_nextToken->isQuoted && m_nextToken->text.size() == word.size() &&
           lowerCased(m_nextToken->text) == word;
}

bool DefinitionLexer::accept(std::string_view word) {
    const bool isMatch = nextIs(word);
    if (isMatch)
        advance();
    return isMatch;
}

void DefinitionLexer::expect(std::string_view mark) {
    if (!accept(mark))
        failExpected(formatted("\"{}\"", mark));
}

std::string DefinitionLexer::take() {
    std::string text = m_nextToken ? std::move(m_nextToken->text) : std::string();
    advance();
    return text;
}

std::string DefinitionLexer::text() {
    if (!m_nextToken || m_nextToken->isPunctuation)
        failExpected("a name");
    return take();
}

double DefinitionLexer::number() {
    constexpr double maxValue = 1e8;
    std::string_view digits = m_nextToken ? std::string_view(m_nextToken->text) : std::string_view("none");
    if (digits.starts_with('+'))
        digits.remove_prefix(1);
    double value = 0;
    const char* end = std::to_address(digits.end());
    const auto read = std::from_chars(std::to_address(digits.begin()), end, value);
    if (read.ec != std::errc() || read.ptr != end || std::isnan(value) || std::abs(value) > maxValue) {
        failExpected("a number");
        return 0;
    }
    advance();
    return value;
}

std::string DefinitionLexer::takeJoined() {
    const auto isPart = [this] {
        return m_nextToken && !m_nextToken->isQuoted && !std::string_view(":;{}(),").contains(m_nextToken->text);
    };
    if (!isPart())
        return text();
    std::string joined = take();
    while (isPart() && !m_nextToken->followsSpace)
        joined += take();
    return joined;
}

void DefinitionLexer::resumeAtLineStartingWith(std::span<const std::string_view> keywords) {
    const auto isAtKeyword = [this](std::string_view keyword) {
        return m_remainingText.size() > keyword.size() && isWhitespace(m_remainingText[keyword.size()]) &&
               lowerCased(m_remainingText.substr(0, keyword.size())) == keyword;
    };
    do {
        skipChars(m_remainingText.find('\n'));
        skipChars(m_remainingText.find_first_not_of(" \t\r\n"));
    } while (!m_remainingText.empty() && !keywords.empty() && std::ranges::none_of(keywords, isAtKeyword));
    m_error.reset();
    m_nextToken.reset();
    advance();
}

void DefinitionLexer::skipUntilClosed(std::string_view open, std::string_view close) {
    for (std::size_t depth = 1; depth > 0; advance()) {
        if (atEnd()) {
            expect(close);
            return;
        }
        depth = depth + (nextIs(open) ? 1 : 0) - (nextIs(close) ? 1 : 0);
    }
}

void DefinitionLexer::failExpected(std::string_view expected) {
    constexpr std::size_t maxQuotedLength = 40;
    if (!m_error)
        m_error = Error{m_nextToken ? formatted("line {}: expected {}, but found \"{}\"", m_nextToken->line, expected,
                                                m_nextToken->text.substr(0, maxQuotedLength))
                                    : formatted("line {}: expected {}, but the text ends", m_line, expected)};
    m_nextToken.reset();
}

} // namespace wadwright
