#pragma once

// Reads the UDMF fields that have no member in the map model. A field of the wrong type counts as absent. If a key
// appears twice, the last value wins.

#include "core/map/map.h"

#include <cmath>

namespace wadwright::field {

[[nodiscard]] inline const Field::Value* find(const Fields& fields, std::string_view key) {
    for (const Field& each : fields | std::views::reverse)
        if (each.key == key)
            return &each.value;
    return nullptr;
}

[[nodiscard]] inline std::optional<double> number(const Fields& fields, std::string_view key) {
    // A number beyond this counts as absent.
    constexpr double largest = 1e12;
    const Field::Value* value = find(fields, key);
    std::optional<double> found;
    if (const auto* integer = std::get_if<std::int64_t>(value))
        found = static_cast<double>(*integer);
    else if (const auto* real = std::get_if<double>(value))
        found = *real;
    return found && std::abs(*found) <= largest ? found : std::nullopt;
}

[[nodiscard]] inline bool flag(const Fields& fields, std::string_view key) {
    const auto* value = std::get_if<bool>(find(fields, key));
    return value && *value;
}

[[nodiscard]] inline std::string_view text(const Fields& fields, std::string_view key) {
    const auto* value = std::get_if<std::string>(find(fields, key));
    return value ? std::string_view(*value) : std::string_view();
}

} // namespace wadwright::field
