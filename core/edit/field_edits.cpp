#include "core/edit/field_edits.h"

#include "core/map/field_values.h"

namespace wadwright {

void eraseField(Fields& fields, std::string_view key) {
    std::erase_if(fields, [&](const Field& field) { return field.key == key; });
}

void setReal(Fields& fields, std::string_view key, double value, std::optional<double> unset) {
    constexpr double parts = 1e10;
    const auto old = field::number(fields, key).or_else([&] { return unset; });
    if (old && std::abs(*old - value) * parts < 1)
        return;
    value = std::round(value * parts) / parts + 0.0;
    if (!field::find(fields, key))
        fields.push_back({std::string(key), value});
    for (Field& field : fields)
        if (field.key == key)
            field.value = value;
}

void setPlaneEquation(Sector& sector, bool isCeiling, const PlaneEquation& plane) {
    const auto& keys = equationKeysOf(isCeiling);
    const auto term = [&](std::size_t n) { return field::number(sector.fields, keys[n]).value_or(0); };
    const glm::dvec3 old(term(0), term(1), term(2));
    // Editors write few decimals, so a stored normal is only nearly of length 1. One that has not turned is kept.
    const bool isKept = planeEquationOf(sector, isCeiling) && std::abs(glm::length(old) - 1) < 1e-3 &&
                        glm::distance(glm::normalize(old), plane.normal) < 1e-9;
    if (!isKept) {
        setReal(sector.fields, keys[0], plane.normal.x);
        setReal(sector.fields, keys[1], plane.normal.y);
        setReal(sector.fields, keys[2], plane.normal.z);
    }
    setReal(sector.fields, keys[3], plane.distance);
}

} // namespace wadwright
