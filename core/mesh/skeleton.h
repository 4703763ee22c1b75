#pragma once

#include <cstdint>
#include <string>

namespace wadwright {

struct Skeleton {
    /// The number of matrices in a pose.
    [[nodiscard]] std::uint32_t jointCount() const;
};

struct Clip {
    std::string name;
};

} // namespace wadwright
