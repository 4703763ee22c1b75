#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace wadwright {

/// Callbacks that give specials information about wall textures, by upper-case name. If a callback is empty, that
/// information is treated as unknown.
struct TextureLookup {
    std::function<std::optional<int>(std::string_view key)> height;
    std::function<std::optional<std::string>(std::string_view key)> switchPartner;
};

} // namespace wadwright
