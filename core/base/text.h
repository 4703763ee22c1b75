#pragma once

#include <format>
#include <string>
#include <string_view>

namespace wadwright {

// Only ASCII letters change case, because lump and texture names must match the same way in every locale.
[[nodiscard]] std::string upperCased(std::string_view text);
[[nodiscard]] std::string lowerCased(std::string_view text);

/// Converts Latin-1 text to UTF-8.
[[nodiscard]] std::string fromLatin1(std::string_view text);

[[nodiscard]] std::string formatWithArgs(std::string_view format, std::format_args arguments);

/// Works like std::format, but the formatting code is compiled only once. Inlined, it adds seconds to the build of
/// every file that uses it.
template <class... Arguments>
[[nodiscard]] std::string formatted(std::format_string<const Arguments&...> format, const Arguments&... arguments) {
    return formatWithArgs(format.get(), std::make_format_args(arguments...));
}

} // namespace wadwright
