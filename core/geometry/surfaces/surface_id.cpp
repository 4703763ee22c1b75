#include "core/geometry/surfaces/surface_id.h"

#include "core/base/text.h"

namespace wadwright {

std::string SurfaceRef::text() const {
    constexpr std::array parts{"floor", "ceiling", "hidden floor", "hidden ceiling", "lower", "middle", "upper", "sky"};
    std::string name = parts[std::to_underlying(part)];
    if (floor3d) {
        const char* face = isWall() ? "side" : part == SurfacePart::Floor ? "top" : "underside";
        name = formatted("{}{} of the 3D floor of linedef {}", isInner ? "inner " : "", face, floor3d->index);
    } else if (isInner) {
        name += " under water";
    }
    return isWall() ? formatted("linedef {}, {} {}", element, isBack ? "back" : "front", name)
                    : formatted("sector {}, {}", element, name);
}

} // namespace wadwright
