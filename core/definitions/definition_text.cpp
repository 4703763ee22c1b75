#include "core/definitions/definition_text.h"

#include <QByteArrayView>

#include <charconv>
#include <cmath>

namespace wadwright {

void readEachDefinition(const DefinitionText& text, DefinitionLexer& lexer, std::span<const std::string_view> keywords,
                        const std::function<void()>& readOne) {
    for (int errors = 0; !lexer.atEnd() || lexer.error();) {
        std::ignore = lexer.takeEditorComments();
        const DefinitionLexer start = lexer;
        if (!lexer.error())
            readOne();
        if (!lexer.error())
            continue;
        text.warnings.push_back(formatted("{}: {}", text.label, lexer.error()->message));
        if (++errors == definition_limits::errorsPerFile) {
            text.warnings.push_back(formatted("{}: the rest is skipped after {} errors", text.label, errors));
            return;
        }
        lexer = start;
        lexer.resumeAtLineStartingWith(keywords);
    }
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n\f\v";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string simplified(std::string_view text) {
    std::string result;
    for (const char character : trimmed(text)) {
        if (static_cast<unsigned char>(character) > ' ')
            result += character;
        else if (!result.ends_with(' '))
            result += ' ';
    }
    return result;
}

std::string plainTitle(std::string_view text) {
    constexpr std::size_t maxLength = 400;
    std::string title;
    while (!text.empty() && title.size() < maxLength) {
        std::size_t length = 1;
        if (text.starts_with("\\c")) {
            length = text.starts_with("\\c[") ? std::min(text.find(']'), text.size()) + 1 : 3;
        } else if (text.starts_with("\\n")) {
            length = 2;
            title += ' ';
        } else {
            title += text.front();
        }
        text.remove_prefix(std::min(length, text.size()));
    }
    return simplified(QByteArrayView(title).isValidUtf8() ? title : fromLatin1(title));
}

std::optional<double> numberIn(std::string_view word) {
    const bool isHex = word.starts_with("0x") || word.starts_with("0X");
    if (isHex)
        word.remove_prefix(2);
    else if (word.contains('.') && (word.ends_with('f') || word.ends_with('F')))
        word.remove_suffix(1);
    double value = 0;
    const char* last = std::to_address(word.end());
    const auto [end, error] = std::from_chars(std::to_address(word.begin()), last, value,
                                              isHex ? std::chars_format::hex : std::chars_format::general);
    return error == std::errc() && end == last && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace wadwright
