#include "core/definitions/lexer.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace wadwright {
namespace {

constexpr std::string_view punctuation = "{},=";

bool isWhitespace(char character) {
    constexpr char endOfDosFile = 0x1A;
    return character == '\0' || character == endOfDosFile || std::string_view(" \t\r\n\f\v").contains(character);
}

bool startsComment(std::string_view text) {
    return text.starts_with("//") || text.starts_with("/*") || text.starts_with(';');
}

} // namespace

DefinitionLexer::DefinitionLexer(Bytes text)
    : m_remainingText(reinterpret_cast<const char*>(text.data()), text.size()) {
    if (m_remainingText.starts_with("\xFF\xFE") || m_remainingText.starts_with("\xFE\xFF")) {
        m_error = Error{"it is in UTF-16, which engines do not read; save it as UTF-8"};
        return;
    }
    if (m_remainingText.starts_with("\xEF\xBB\xBF"))
        skipChars(3);
    advance();
}

void DefinitionLexer::skipChars(std::size_t count) {
    count = std::min(count, m_remainingText.size());
    m_line += static_cast<int>(std::ranges::count(m_remainingText.substr(0, count), '\n'));
    m_remainingText.remove_prefix(count);
}

void DefinitionLexer::skipWhitespace() {
    while (!m_remainingText.empty()) {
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
        if (m_remainingText[index] == '"') {
            skipChars(index + 1);
            return text;
        }
        if (m_remainingText.substr(index).starts_with("\\\""))
            ++index;
        text += m_remainingText[index];
    }
    m_error = Error{formatted("line {}: a string has no closing quote", m_line)};
    return {};
}

void DefinitionLexer::advance() {
    const int previousLine = m_nextToken ? m_nextToken->line : 0;
    m_nextToken.reset();
    skipWhitespace();
    if (m_remainingText.empty() || m_error)
        return;
    Token token{.isQuoted = m_remainingText.front() == '"',
                .isPunctuation = punctuation.contains(m_remainingText.front()),
                .startsLine = m_line != previousLine,
                .line = m_line};
    if (token.isQuoted) {
        token.text = readQuoted();
    } else {
        const auto endsWord = [this](std::size_t index) {
            return index == m_remainingText.size() || isWhitespace(m_remainingText[index]) ||
                   punctuation.contains(m_remainingText[index]) || m_remainingText[index] == '"' ||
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

void DefinitionLexer::skipBlock() {
    for (std::size_t depth = 1; depth > 0; advance()) {
        if (atEnd()) {
            failExpected("\"}\"");
            return;
        }
        depth = depth + (nextIs("{") ? 1 : 0) - (nextIs("}") ? 1 : 0);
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
