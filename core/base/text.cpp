#include "core/base/text.h"

namespace wadwright {
namespace {

std::string shiftLetters(std::string_view text, char from, char to) {
    std::string result(text);
    for (char& letter : result)
        if (letter >= from && letter < from + 26)
            letter = static_cast<char>(letter - from + to);
    return result;
}

} // namespace

std::string upperCased(std::string_view text) {
    return shiftLetters(text, 'a', 'A');
}

std::string lowerCased(std::string_view text) {
    return shiftLetters(text, 'A', 'a');
}

std::string fromLatin1(std::string_view text) {
    std::string converted;
    for (const char byte : text) {
        const int code = static_cast<unsigned char>(byte);
        if (code >= 0x80)
            converted += static_cast<char>(0xC0 | code >> 6);
        converted += code < 0x80 ? byte : static_cast<char>(0x80 | (code & 0x3F));
    }
    return converted;
}

std::string formatWithArgs(std::string_view format, std::format_args arguments) {
    return std::vformat(format, arguments);
}

} // namespace wadwright
