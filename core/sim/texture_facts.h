#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace wadwright {

/// What specials need to know about wall textures, by upper-case name. An empty function knows nothing.
struct TextureFacts {
    std::function<std::optional<int>(std::string_view key)> height;
    std::function<std::optional<std::string>(std::string_view key)> switchPartner;
};

} // namespace wadwright
