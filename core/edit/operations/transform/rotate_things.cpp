#include "core/edit/operations/transform/rotate_things.h"

#include "core/edit/document/transaction.h"
#include "core/map/dialect.h"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace wadwright {
namespace {

constexpr int hexenAnchor = 3000;
constexpr int zdoomAnchor = 9300;

/// Returns true for point lights that pulse or flicker, whose angle sets their timing. Spotlights are excluded, because
/// their angle is also their direction.
bool isAnimatedPointLight(int type) {
    return type >= 9800 && type < 9840 && (type % 10 == 1 || type % 10 == 2 || type % 10 == 4);
}

/// Returns true for the slope things whose angle and first argument give the direction and elevation of the plane's
/// normal.
bool slopesByAngle(const Thing& thing) {
    return thing.type == 9502 || thing.type == 9503;
}

/// Adjusts a slope thing, so that the slope reaches the same heights after its sector is scaled.
void rescaleSlope(Thing& thing, const Transform& transform) {
    const double elevation = glm::radians(static_cast<double>(std::clamp(thing.args[0], 1, 179)));
    const glm::dvec2 normalXy = transform.normal(directionOfAngle(thing.angle));
    thing.angle = static_cast<int>(std::lround(angleOfDirection(normalXy))) % 360;
    if (const double stretch = glm::length(normalXy); std::abs(stretch - 1) > 1e-9) {
        const double degrees = glm::degrees(std::atan2(std::sin(elevation), std::cos(elevation) * stretch));
        thing.args[0] = std::clamp(static_cast<int>(std::lround(degrees)), 1, 179);
    }
}

} // namespace

bool isPolyobjectAnchor(const Map& map, const Thing& thing) {
    return thing.type == zdoomAnchor || (thing.type == hexenAnchor && hasHexenSpecials(map));
}

bool isPolyobjectStartSpot(const Map& map, const Thing& thing, Game game) {
    if (thing.type != hexenAnchor + 1 && thing.type != hexenAnchor + 2)
        return thing.type > zdoomAnchor && thing.type <= zdoomAnchor + 3;
    // In Doom, these types are the Imp and the Demon. Only Hexen has the anchor type, so a matching anchor identifies a
    // start spot even if the game was guessed wrongly.
    const auto isItsAnchor = [&](ThingId id) {
        return map.things[id].type == hexenAnchor && map.things[id].angle == thing.angle;
    };
    return game == Game::Hexen || (hasHexenSpecials(map) && std::ranges::any_of(map.things.ids(), isItsAnchor));
}

std::optional<std::string_view> angleParameterOf(const Map& map, const Thing& thing, Game game) {
    constexpr int hateTarget = 9076;
    if (isPolyobjectAnchor(map, thing) || isPolyobjectStartSpot(map, thing, game))
        return "the number of a polyobject";
    if (isAnimatedPointLight(thing.type))
        return "the timing of its light";
    if (thing.type == hateTarget)
        return "a tenth of its health";
    return std::nullopt;
}

Thing transformedThing(const Map& map, Thing thing, const Transform& transform, Game game) {
    if (transform.linear == glm::dmat2(1) || angleParameterOf(map, thing, game))
        return thing;
    if (slopesByAngle(thing))
        rescaleSlope(thing, transform);
    else
        thing.angle = transform.applyToDirection(thing.angle);
    for (Field& field : thing.fields)
        if (auto* roll = std::get_if<std::int64_t>(&field.value);
            roll && field.key == "roll" && transform.determinant() < 0)
            *roll = (360 - *roll % 360) % 360;
    return thing;
}

Result<> rotateThings(Document& document, const std::vector<ThingId>& things, int degrees, Game game) {
    Transaction edit(document, "Rotate thing");
    Result<> error;
    bool rotatedAny = false;
    for (const ThingId id : things) {
        edit.change(id, [&](Thing& thing) {
            if (const auto parameter = angleParameterOf(edit.map(), thing, game)) {
                error = fail("the angle of thing {} is {}; change it in Properties", id.index, *parameter);
                return;
            }
            thing.angle = (thing.angle % 360 + degrees % 360 + 720) % 360;
            rotatedAny = true;
        });
    }
    return rotatedAny ? edit.commit() : error;
}

} // namespace wadwright
