#include "core/map/udmf/udmf_parser.h"

#include "core/base/text.h"
#include "core/map/limits.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace wadwright {
namespace {

bool isWordLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '.' ||
           c == '+' || c == '-';
}

template <class Number>
std::optional<Number> parseEntireNumber(std::string_view text, auto... base) {
    Number number{};
    const char* last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, number, base...);
    return error == std::errc{} && end == last ? std::optional(number) : std::nullopt;
}

std::optional<Field::Value> parseUdmfNumber(std::string_view word) {
    const int sign = word.starts_with('-') ? -1 : 1;
    if (word.starts_with('-') || word.starts_with('+'))
        word.remove_prefix(1);
    if (word.starts_with('-'))
        return std::nullopt;
    const bool hex = word.starts_with("0x") && !word.starts_with("0x-");
    const bool octal = word.starts_with('0') && word.find_first_not_of("01234567") == std::string_view::npos;
    const int base = octal ? 8 : 10;
    if (const auto integer = parseEntireNumber<std::int64_t>(word.substr(hex ? 2 : 0), hex ? 16 : base))
        return *integer * sign;
    if (const auto real = parseEntireNumber<double>(word); real && std::isfinite(*real))
        return *real * sign;
    return std::nullopt;
}

char unescaped(char letter) {
    const std::size_t index = std::string_view("nrt").find(letter);
    return index == std::string_view::npos ? letter : "\n\r\t"[index];
}

constexpr std::size_t typicalFieldCount = 8;

class Parser {
public:
    explicit Parser(std::string_view text) : m_text(text), m_offset(text.starts_with("\xEF\xBB\xBF") ? 3 : 0) {}

    Result<Fields> parse(const UdmfBlockReader& readBlock) {
        Fields globals;
        while (skipSpaceAndComments()) {
            const std::size_t start = m_offset;
            std::string name = word();
            if (name.empty())
                return fail("expected the name of a block or a field");
            const Result<> status =
                accept('{') ? block(std::move(name), start, readBlock) : field(std::move(name), globals);
            if (!status)
                return std::unexpected(status.error());
        }
        if (m_offset < m_text.size())
            return fail("a comment is not closed");
        return globals;
    }

    [[nodiscard]] std::ptrdiff_t line() const { return 1 + std::ranges::count(m_text.substr(0, m_offset), '\n'); }

private:
    /// Skips white space and comments. Returns false at the end of the text and at an unclosed comment.
    bool skipSpaceAndComments() {
        while (m_offset < m_text.size()) {
            const std::string_view rest = m_text.substr(m_offset);
            if (static_cast<unsigned char>(rest.front()) <= ' ')
                ++m_offset;
            else if (rest.starts_with("//"))
                m_offset += std::min(rest.find('\n'), rest.size());
            else if (!rest.starts_with("/*"))
                return true;
            else if (const auto end = rest.find("*/", 2); end != std::string_view::npos)
                m_offset += end + 2;
            else
                return false;
        }
        return false;
    }

    bool accept(char expected) {
        if (!skipSpaceAndComments() || m_text[m_offset] != expected)
            return false;
        ++m_offset;
        return true;
    }

    std::string word() {
        skipSpaceAndComments();
        const std::size_t start = m_offset;
        while (m_offset < m_text.size() && isWordLetter(m_text[m_offset]))
            ++m_offset;
        return lowerCased(m_text.substr(start, m_offset - start));
    }

    Result<Field::Value> parseQuoted() {
        std::string text;
        for (std::size_t position = m_offset; position < m_text.size(); ++position) {
            if (m_text[position] == '"') {
                m_offset = position + 1;
                return text;
            }
            const bool isEscape = m_text[position] == '\\' && position + 1 < m_text.size();
            text += isEscape ? unescaped(m_text[++position]) : m_text[position];
        }
        return fail("a string is not closed");
    }

    Result<Field::Value> value(std::string_view key) {
        if (accept('"'))
            return parseQuoted();
        const std::string text = word();
        if (text == "true" || text == "false")
            return text == "true";
        if (auto number = parseUdmfNumber(text))
            return *std::move(number);
        return fail("the value of {} is not a number, a quoted string, true or false", key);
    }

    Result<> field(std::string key, Fields& fields) {
        if (!accept('='))
            return fail("expected = after {}", key);
        auto parsed = value(key);
        if (!parsed)
            return std::unexpected(parsed.error());
        const std::size_t end = m_offset;
        if (m_text.substr(end).starts_with(',') && std::holds_alternative<std::int64_t>(*parsed))
            return fail("the value of {} has a comma; UDMF writes fractions with a point", key);
        if (fields.size() == map_limits::fieldsInBlock)
            return map_limits::checkCount(fields.size() + 1, fields.size(), "fields in one block or at the top level");
        if (!accept(';')) {
            m_offset = end;
            return fail("expected ; after the value of {}", key);
        }
        fields.push_back({std::move(key), *std::move(parsed)});
        return {};
    }

    Result<> block(std::string kind, std::size_t start, const UdmfBlockReader& readBlock) {
        Fields fields;
        fields.reserve(typicalFieldCount);
        while (!accept('}')) {
            std::string key = word();
            if (key.empty())
                return fail("expected a field or }} in a {} block", kind);
            if (auto status = field(std::move(key), fields); !status)
                return status;
        }
        return readBlock(std::move(kind), std::move(fields), m_text.substr(start, m_offset - start));
    }

    std::string_view m_text;
    std::size_t m_offset;
};

} // namespace

bool isUdmfIdentifier(std::string_view word) {
    return !word.empty() && std::ranges::all_of(word, isWordLetter);
}

Result<Fields> parseUdmf(std::string_view text, const UdmfBlockReader& readBlock) {
    Parser parser(text);
    auto globals = parser.parse(readBlock);
    if (!globals)
        return failIn(formatted("line {}", parser.line()), globals.error());
    return globals;
}

} // namespace wadwright
