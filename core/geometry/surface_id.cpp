#include "core/geometry/surface_id.h"

#include <format>

namespace wadwright {

std::string SurfaceName::text() const {
    constexpr std::array parts{"floor", "ceiling", "hidden floor", "hidden ceiling", "lower", "middle", "upper", "sky"};
    const char* name = parts[std::to_underlying(part)];
    return isWall() ? std::format("linedef {}, {} {}", element, isBack ? "back" : "front", name)
                    : std::format("sector {}, {}", element, name);
}

} // namespace wadwright
