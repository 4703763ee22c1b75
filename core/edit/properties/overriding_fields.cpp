#include "core/edit/properties/overriding_fields.h"

#include "core/edit/properties/field_edits.h"
#include "core/map/dialect.h"
#include "core/map/field_values.h"

#include <algorithm>
#include <charconv>

namespace wadwright {
namespace {

bool runsScript(int special) {
    return (special >= 80 && special <= 85) || special == 226;
}

/// Returns true for DSDA-Doom's colormap and music specials, which accept only a name as their first argument.
bool needsName(int special) {
    return special >= 2701 && special <= 2703;
}

/// Returns true for the specials that spawn a thing, whose second argument can be a class name.
bool spawnsThing(int special) {
    return std::ranges::contains(std::array{134, 135, 136, 137, 139, 175, 178}, special);
}

/// Returns true for dynamic lights, whose arg0str is a colour.
bool isDynamicLight(int type) {
    return type == 1502 || type == 1503 || (type >= 9800 && type <= 9874);
}

/// Returns true if the edit sets argument `n`. An argument that has a string override is normally 0, so writing 0 to it
/// again does not count.
bool setsArgument(const auto& element, const auto& before, std::string_view key, std::size_t n) {
    return key == std::array{"arg0", "arg1", "arg2"}[n] && (element.args[n] != 0 || before.args[n] != 0);
}

void dropArgumentNames(auto& element, const auto& before, std::string_view key, bool firstIsColour) {
    const bool isNewSpecial = element.special != before.special;
    if (!firstIsColour && !needsName(element.special) &&
        (setsArgument(element, before, key, 0) || (isNewSpecial && !runsScript(element.special))))
        eraseField(element.fields, "arg0str");
    if (setsArgument(element, before, key, 1) || (isNewSpecial && !spawnsThing(element.special)))
        eraseField(element.fields, "arg1str");
}

/// Removes the arg0str colour of a dynamic light. A spotlight stores its colour in one argument, and a point light in
/// three. If arg0str was a hexadecimal colour, the two arguments that were not edited get their channels from it.
void dropLightColour(Thing& thing, const Thing& before, std::string_view key) {
    const std::size_t count = thing.type >= 9840 ? 1 : 3;
    for (std::size_t edited = 0; edited < count; ++edited) {
        if (!setsArgument(thing, before, key, edited))
            continue;
        std::string digits(field::text(thing.fields, "arg0str"));
        std::erase_if(digits, [](char each) { return each == '#' || each == ' '; });
        unsigned colour = 0;
        const char* end = digits.data() + digits.size();
        if (digits.size() == 6 && std::from_chars(digits.data(), end, colour, 16).ptr == end)
            for (std::size_t n = 0; n < count; ++n)
                if (n != edited)
                    thing.args[n] = static_cast<int>(colour >> (16 - 8 * n) & 0xFF);
        eraseField(thing.fields, "arg0str");
    }
}

/// When both `scale` and `scalex` or `scaley` are present, engines use the one that comes last in the file.
void resolveScaleConflict(Fields& fields, std::string_view key) {
    if (key == "scale" && field::find(fields, key)) {
        eraseField(fields, "scalex");
        eraseField(fields, "scaley");
    } else if ((key == "scalex" || key == "scaley") && field::find(fields, "scale")) {
        std::ranges::stable_partition(fields, [&](const Field& field) { return field.key != key; });
    }
}

/// Returns the part of a sector special that hurts or heals.
int damagePartOf(const Map& map, int special) {
    constexpr std::array inDoom{4, 5, 7, 11, 16};
    constexpr std::array inZDoom{68, 69, 71, 75, 80, 82, 83, 84, 85, 104, 105, 115, 116, 196};
    if (hasHexenSpecials(map))
        return special & (std::ranges::contains(inZDoom, special & 0xFF) ? 0x83FF : 0x8300);
    return special & (std::ranges::contains(inDoom, special & 0x1F) ? 0x107F : 0x1060);
}

} // namespace

void dropOverridingFields(const Map& /*map*/, Linedef& line, const Linedef& before, std::string_view key) {
    dropArgumentNames(line, before, key, false);
}

void dropOverridingFields(const Map& map, Sector& sector, const Sector& before, std::string_view /*key*/) {
    // The engines ignore the special's damage in a sector that has a damageamount.
    if (field::number(sector.fields, "damageamount").value_or(0) != 0 &&
        damagePartOf(map, sector.special) != damagePartOf(map, before.special))
        for (const char* key :
             {"damageamount", "damageinterval", "damagetype", "leakiness", "damageterraineffect", "damagehazard"})
            eraseField(sector.fields, key);
}

void dropOverridingFields(const Map& /*map*/, Thing& thing, const Thing& before, std::string_view key) {
    dropArgumentNames(thing, before, key, isDynamicLight(thing.type));
    if (isDynamicLight(thing.type))
        dropLightColour(thing, before, key);
    resolveScaleConflict(thing.fields, key);
}

} // namespace wadwright
