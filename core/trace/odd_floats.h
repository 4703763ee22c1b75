#pragma once

#include <string>
#include <string_view>

namespace wadwright {

/// Outside strings, turns what C libraries print for odd floats (`-nan(ind)`, `INF`, `1.#QNAN0`) into `NaN`, `Infinity`
/// and `-Infinity`, which the JSON parser knows.
[[nodiscard]] std::string respellOddFloats(std::string_view line);

} // namespace wadwright
