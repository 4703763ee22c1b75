#include "core/geometry/surface_id.h"

#include "core/base/text.h"

namespace wadwright {

std::string SurfaceName::text() const {
    constexpr std::array parts{"floor", "ceiling", "hidden floor", "hidden ceiling", "lower", "middle", "upper", "sky"};
    const char* name = parts[std::to_underlying(part)];
    return isWall() ? formatted("linedef {}, {} {}", element, isBack ? "back" : "front", name)
                    : formatted("sector {}, {}", element, name);
}

} // namespace wadwright
