#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

namespace wadwright {

/// Sorts the values in ascending order and removes duplicates.
template <class Value>
void sortUnique(std::vector<Value>& values) {
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
}

/// Returns the median of sorted values, or 0 if there are none.
[[nodiscard]] inline double medianOfSorted(std::span<const double> values) {
    return values.empty() ? 0 : std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2]);
}

} // namespace wadwright
