#include "core/edit/properties/field_edits.h"

#include "core/map/field_values.h"

namespace wadwright {

void eraseField(Fields& fields, std::string_view key) {
    std::erase_if(fields, [&](const Field& field) { return field.key == key; });
}

void setRealField(Fields& fields, std::string_view key, double value, std::optional<double> defaultValue) {
    constexpr double precision = 1e10;
    const auto oldValue = field::number(fields, key).or_else([&] { return defaultValue; });
    if (oldValue && std::abs(*oldValue - value) * precision < 1)
        return;
    value = std::round(value * precision) / precision + 0.0;
    if (!field::find(fields, key))
        fields.push_back({std::string(key), value});
    for (Field& field : fields)
        if (field.key == key)
            field.value = value;
}

void setPlaneEquation(Sector& sector, bool isCeiling, const PlaneEquation& plane) {
    const auto& keys = equationKeysOf(isCeiling);
    const auto term = [&](std::size_t n) { return field::number(sector.fields, keys[n]).value_or(0); };
    const glm::dvec3 oldValue(term(0), term(1), term(2));
    // Editors write few decimals, so a stored normal has only roughly unit length. Keep it if its direction is
    // unchanged.
    const bool keepsNormal = planeEquationOf(sector, isCeiling) && std::abs(glm::length(oldValue) - 1) < 1e-3 &&
                             glm::distance(glm::normalize(oldValue), plane.normal) < 1e-9;
    if (!keepsNormal) {
        setRealField(sector.fields, keys[0], plane.normal.x);
        setRealField(sector.fields, keys[1], plane.normal.y);
        setRealField(sector.fields, keys[2], plane.normal.z);
    }
    setRealField(sector.fields, keys[3], plane.distance);
}

} // namespace wadwright
