#pragma once

#include "core/base/text.h"

#include <expected>
#include <string>
#include <string_view>
#include <utility>

namespace wadwright {

/// An error message for the user, in UTF-8. Each caller that knows a location (file, lump, map element) prefixes it.
struct Error {
    std::string message;
};

template <class T = void>
using Result = std::expected<T, Error>;

template <class... Arguments>
[[nodiscard]] std::unexpected<Error> fail(std::format_string<const Arguments&...> format,
                                          const Arguments&... arguments) {
    return std::unexpected(Error{formatted(format, arguments...)});
}

/// Passes an error on to the caller with a location in front, as "place: message".
[[nodiscard]] std::unexpected<Error> failIn(std::string_view place, const Error& error);

} // namespace wadwright
