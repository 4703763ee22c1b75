#include "core/geometry/surfaces/surface_fields.h"

#include "core/map/field_values.h"

#include <algorithm>

namespace wadwright {

const SurfaceKeys& keysOf(SurfacePart part) {
    static constexpr std::array<SurfaceKeys, 5> keys{
        {{"xpanningfloor", "ypanningfloor", "xscalefloor", "yscalefloor", "lightfloor", "lightfloorabsolute"},
         {"xpanningceiling", "ypanningceiling", "xscaleceiling", "yscaleceiling", "lightceiling",
          "lightceilingabsolute"},
         {"offsetx_bottom", "offsety_bottom", "scalex_bottom", "scaley_bottom", "light_bottom", "lightabsolute_bottom"},
         {"offsetx_top", "offsety_top", "scalex_top", "scaley_top", "light_top", "lightabsolute_top"},
         {"offsetx_mid", "offsety_mid", "scalex_mid", "scaley_mid", "light_mid", "lightabsolute_mid"}}};
    using enum SurfacePart;
    constexpr std::array order{Floor, Ceiling, Lower, Upper};
    return keys[static_cast<std::size_t>(std::ranges::find(order, part) - order.begin())];
}

glm::dvec2 panningIn(const Fields& fields, const SurfaceKeys& keys) {
    return {field::number(fields, keys.offsetX).value_or(0), field::number(fields, keys.offsetY).value_or(0)};
}

glm::dvec2 scaleIn(const Fields& fields, const SurfaceKeys& keys) {
    const auto factor = [&](std::string_view key) {
        const double value = field::number(fields, key).value_or(1);
        return std::abs(value) < 1e-6 ? 1 : value;
    };
    return {factor(keys.scaleX), factor(keys.scaleY)};
}

} // namespace wadwright
