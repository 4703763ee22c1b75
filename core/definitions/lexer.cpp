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

DefinitionLexer::DefinitionLexer(Bytes text) : m_rest(reinterpret_cast<const char*>(text.data()), text.size()) {
    if (m_rest.starts_with("\xFF\xFE") || m_rest.starts_with("\xFE\xFF")) {
        m_error = Error{"it is in UTF-16, which engines do not read; save it as UTF-8"};
        return;
    }
    if (m_rest.starts_with("\xEF\xBB\xBF"))
        skipChars(3);
    advance();
}

void DefinitionLexer::skipChars(std::size_t count) {
    count = std::min(count, m_rest.size());
    m_line += static_cast<int>(std::ranges::count(m_rest.substr(0, count), '\n'));
    m_rest.remove_prefix(count);
}

void DefinitionLexer::skipWhitespace() {
    while (!m_rest.empty()) {
        if (m_rest.starts_with("/*"))
            skipChars(std::min(m_rest.find("*/", 2), m_rest.size()) + 2);
        else if (startsComment(m_rest))
            skipChars(m_rest.find('\n'));
        else if (isWhitespace(m_rest.front()))
            skipChars(1);
        else
            return;
    }
}

std::string DefinitionLexer::readQuoted() {
    std::string text;
    for (std::size_t at = 1; at < m_rest.size(); ++at) {
        if (m_rest[at] == '"') {
            skipChars(at + 1);
            return text;
        }
        if (m_rest.substr(at).starts_with("\\\""))
            ++at;
        text += m_rest[at];
    }
    m_error = Error{formatted("line {}: a string has no closing quote", m_line)};
    return {};
}

void DefinitionLexer::advance() {
    const int previousLine = m_next ? m_next->line : 0;
    m_next.reset();
    skipWhitespace();
    if (m_rest.empty() || m_error)
        return;
    Token token{.isQuoted = m_rest.front() == '"',
                .isPunctuation = punctuation.contains(m_rest.front()),
                .startsLine = m_line != previousLine,
                .line = m_line};
    if (token.isQuoted) {
        token.text = readQuoted();
    } else {
        const auto endsWord = [this](std::size_t at) {
            return at == m_rest.size() || isWhitespace(m_rest[at]) || punctuation.contains(m_rest[at]) ||
                   m_rest[at] == '"' || startsComment(m_rest.substr(at));
        };
        std::size_t length = 1;
        while (!token.isPunctuation && !endsWord(length))
            ++length;
        token.text = m_rest.substr(0, length);
        skipChars(length);
    }
    if (!m_error)
        m_next = std::move(token);
}

bool DefinitionLexer::nextIs(std::string_view word) const {
    return m_next && !m_next->isQuoted && m_next->text.size() == word.size() && lowerCased(m_next->text) == word;
}

bool DefinitionLexer::accept(std::string_view word) {
    const bool seen = nextIs(word);
    if (seen)
        advance();
    return seen;
}

void DefinitionLexer::expect(std::string_view mark) {
    if (!accept(mark))
        failExpected(formatted("\"{}\"", mark));
}

std::string DefinitionLexer::take() {
    std::string text = m_next ? std::move(m_next->text) : std::string();
    advance();
    return text;
}

std::string DefinitionLexer::text() {
    if (!m_next || m_next->isPunctuation)
        failExpected("a name");
    return take();
}

double DefinitionLexer::number() {
    constexpr double maxValue = 1e8;
    std::string_view digits = m_next ? std::string_view(m_next->text) : std::string_view("none");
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

void DefinitionLexer::failExpected(std::string_view wanted) {
    constexpr std::size_t maxQuotedLength = 40;
    if (!m_error)
        m_error = Error{m_next ? formatted("line {}: expected {}, but found \"{}\"", m_next->line, wanted,
                                           m_next->text.substr(0, maxQuotedLength))
                               : formatted("line {}: expected {}, but the text ends", m_line, wanted)};
    m_next.reset();
}

} // namespace wadwright
