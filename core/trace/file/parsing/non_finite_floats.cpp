#include "core/trace/file/parsing/non_finite_floats.h"

#include "core/base/text.h"

#include <algorithm>
#include <charconv>

namespace wadwright {
namespace {

bool overflowsDouble(std::string_view word) {
    double number = 0;
    return std::from_chars(word.data(), word.data() + word.size(), number).ec == std::errc::result_out_of_range &&
           !word.contains("e-");
}

std::string_view normaliseWord(std::string_view word) {
    if (word.find_first_of("nNeE") == std::string_view::npos)
        return word;
    const bool negative = word.starts_with('-');
    const std::string magnitude = lowerCased(word.substr(negative || word.starts_with('+') ? 1 : 0));
    if (magnitude == "inf" || magnitude == "infinity" || magnitude.starts_with("1.#inf") || overflowsDouble(magnitude))
        return negative ? "-Infinity" : "Infinity";
    const bool isNan = magnitude == "nan" || (magnitude.starts_with("nan(") && magnitude.ends_with(')')) ||
                       magnitude.starts_with("1.#ind") || magnitude.starts_with("1.#qnan") ||
                       magnitude.starts_with("1.#snan");
    return isNan ? "NaN" : word;
}

/// Returns the length of the JSON string at the start of `text`, including both quotes. If the string is not
/// terminated, returns the length of `text`.
std::size_t lengthOfString(std::string_view text) {
    std::size_t end = 1;
    while (end < text.size() && text[end] != '"')
        end += text[end] == '\\' ? 2U : 1U;
    return std::min(end + 1, text.size());
}

} // namespace

std::string normaliseNonFiniteFloats(std::string_view line) {
    std::string result;
    result.reserve(line.size());
    while (!line.empty()) {
        const bool isString = line.front() == '"';
        const std::size_t length = isString
                                       ? lengthOfString(line)
                                       : std::clamp<std::size_t>(line.find_first_of("\"[]{},: \t\r"), 1, line.size());
        result += isString ? line.substr(0, length) : normaliseWord(line.substr(0, length));
        line.remove_prefix(length);
    }
    return result;
}

} // namespace wadwright
