#pragma once

#include <string>
#include <string_view>

namespace wadwright {

/// ASCII only: lump and texture names must match the same way in every locale.
[[nodiscard]] std::string upperCased(std::string_view text);
[[nodiscard]] std::string lowerCased(std::string_view text);

} // namespace wadwright
