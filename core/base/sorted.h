#pragma once

#include <algorithm>
#include <vector>

namespace wadwright {

/// Leaves each value once, in ascending order.
template <class Value>
void sortUnique(std::vector<Value>& values) {
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
}

} // namespace wadwright
