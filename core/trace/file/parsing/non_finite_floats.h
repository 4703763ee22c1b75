#pragma once

#include <string>
#include <string_view>

namespace wadwright {

/// Replaces the spellings that programs print for non-finite floats (`-nan(ind)`, `INF`, `1.#QNAN0`, `1e999`) with
/// `NaN`, `Infinity` and `-Infinity`, which the JSON parser accepts. Text inside strings is not changed.
[[nodiscard]] std::string normaliseNonFiniteFloats(std::string_view line);

} // namespace wadwright
