#include "core/geometry/effects/plane_equation.h"

#include "core/map/field_values.h"

namespace wadwright {

const std::array<std::string_view, 4>& equationKeysOf(bool isCeiling) {
    static constexpr std::array<std::array<std::string_view, 4>, 2> keys{
        {{"floorplane_a", "floorplane_b", "floorplane_c", "floorplane_d"},
         {"ceilingplane_a", "ceilingplane_b", "ceilingplane_c", "ceilingplane_d"}}};
    return keys[isCeiling ? 1 : 0];
}

std::optional<PlaneEquation> planeEquationOf(const Sector& sector, bool isCeiling) {
    std::array<double, 4> terms{};
    for (std::size_t n = 0; n < terms.size(); ++n) {
        const auto term = field::number(sector.fields, equationKeysOf(isCeiling)[n]);
        if (!term)
            return std::nullopt;
        terms[n] = *term;
    }
    if (std::abs(terms[2]) < 1e-12)
        return std::nullopt;
    return PlaneEquation{glm::normalize(glm::dvec3(terms[0], terms[1], terms[2])), terms[3]};
}

} // namespace wadwright
