#include "core/check/thing_collision.h"

#include "core/game/features.h"

#include <numbers>

namespace wadwright {
namespace {

constexpr double maxThingRadius = 128;
constexpr int maxMoveDistance = 96;

glm::dvec2 compassDirection(int eighths) {
    const double angle = eighths * std::numbers::pi / 4;
    return {std::cos(angle), std::sin(angle)};
}

bool crossesSquare(const Edge& edge, glm::dvec2 centre, double radius) {
    const Box2 bounds = boxAround(edge);
    const glm::dvec2 along = glm::abs(edge.to - edge.from);
    return glm::all(glm::lessThan(bounds.low, centre + radius)) &&
           glm::all(glm::greaterThan(bounds.high, centre - radius)) &&
           std::abs(leftOf(edge.from, edge.to, centre)) < radius * (along.x + along.y);
}

/// The games' own flying monsters are recognised by sprite name, which is the same for a monster's variants and differs
/// between games.
bool flies(const ThingType& type) {
    constexpr std::array<std::string_view, 9> sprites{"HEADA", "SKULA", "PAINA", "IMPXA", "WZRDA",
                                                      "BISHA", "FDMNA", "WRTHA", "DRAGA"};
    return type.source.empty() ? std::ranges::contains(sprites, type.sprite) : type.floats;
}

/// Returns the length of one step. A thing is not stuck if one step frees it. A player's first step is shorter than any
/// monster's.
double stepSizeOf(const ThingType& type) {
    static const std::map<std::string, double> longSteps{{"SARGA", 10}, {"SKELA", 10}, {"BSPIA", 12},
                                                         {"SPIDA", 12}, {"VILEA", 15}, {"CYBRA", 16}};
    if (type.speed)
        return std::abs(*type.speed);
    const auto found = longSteps.find(type.sprite);
    return type.category == ThingCategory::Player ? 1 : found == longSteps.end() ? 8 : found->second;
}

bool appearsIn(const Thing& thing, const ThingType& type, ThingFlag flag) {
    if (type.category != ThingCategory::Player)
        return thing.flags.has(flag);
    // Player starts ignore their flags.
    if (flag <= ThingFlag::Skill5)
        return true;
    return thing.type == deathmatchStart
               ? flag == ThingFlag::Deathmatch
               : flag == ThingFlag::Coop || (flag == ThingFlag::Single && thing.type == playerOneStart);
}

bool appearTogether(const Thing& a, const ThingType& aType, const Thing& b, const ThingType& bType) {
    using enum ThingFlag;
    const auto inBoth = [&](ThingFlag flag) { return appearsIn(a, aType, flag) && appearsIn(b, bType, flag); };
    // Deathmatch is played without monsters.
    const bool hasMonster = aType.category == ThingCategory::Monster || bType.category == ThingCategory::Monster;
    return std::ranges::any_of(std::array{Skill1, Skill2, Skill3, Skill4, Skill5}, inBoth) &&
           (inBoth(Single) || inBoth(Coop) || (!hasMonster && inBoth(Deathmatch)));
}

} // namespace

ThingCollision::Inputs::Inputs(const CheckContext& context)
    : target(context.target), heightsVary(context.heightsVary), mayMove(context.mayMove),
      thingsPassOver(context.target.has(feature::letsThingsPassOver(context.tables.game))) {}

bool ThingCollision::isInVoid(glm::dvec2 point) const {
    if (m_index.sectorAt(point))
        return false;
    // The sector lookup can miss if an outline is broken or the point is on a wall, so check the nearest line too.
    const auto line = m_index.nearestLine(point);
    if (!line)
        return true;
    const Edge edge = *edgeOf(m_map, {*line});
    const glm::dvec2 along = edge.to - edge.from;
    const double left = leftOf(edge.from, edge.to, point);
    const bool isBesideLine = glm::dot(point - edge.from, along) > 0 && glm::dot(point - edge.to, along) < 0;
    return distanceToSegment(edge.from, edge.to, point) > 0 && !(isBesideLine && sectorOn(m_map, {*line, left > 0}));
}

bool ThingCollision::blocks(LinedefId id, const Body& body) const {
    const Linedef& line = m_map.linedefs[id];
    const SectorOrVoid front = sectorOn(m_map, {id, false});
    const SectorOrVoid back = sectorOn(m_map, {id, true});
    if (!front || !back)
        return front || back;
    if (line.flags.has(LineFlag::Blocking) ||
        (line.flags.has(LineFlag::BlockMonsters) && body.type.category == ThingCategory::Monster))
        return true;
    if (!body.sector || varies(*front) || varies(*back) || varies(*body.sector))
        return false;
    const double floor = std::max(m_map.sectors[*front].floorHeight, m_map.sectors[*back].floorHeight);
    const double ceiling = std::min(m_map.sectors[*front].ceilingHeight, m_map.sectors[*back].ceilingHeight);
    const double feet = m_map.sectors[*body.sector].floorHeight + body.thing.height;
    return ceiling - floor < body.type.height || (floor - feet > maxStepHeight && !flies(body.type));
}

bool ThingCollision::blocks(ThingId other, const Body& body, glm::dvec2 point) const {
    const Thing& thing = m_map.things[other];
    const ThingType* type = m_inputs.target.tables().thing(thing.type);
    if (other == body.id || !type || !type->solid || type->category == ThingCategory::Player)
        return false;
    const bool mayLeave = body.monstersMayMoveAway && type->category == ThingCategory::Monster;
    const glm::dvec2 separation = glm::abs(thing.position - (mayLeave ? body.thing.position : point));
    // If two monsters overlap by no more than one step, one of them can walk away.
    const double allowedOverlap = mayLeave ? std::max(stepSizeOf(*type), stepSizeOf(body.type)) : 0;
    if (std::max(separation.x, separation.y) >= type->radius + body.type.radius - allowedOverlap ||
        !appearTogether(thing, *type, body.thing, body.type))
        return false;
    if (!m_inputs.thingsPassOver)
        return true;
    const SectorOrVoid sector = m_index.sectorAt(thing.position);
    if (!sector || !body.sector)
        return false;
    const Sector& otherSector = m_map.sectors[*sector];
    const double otherBottom =
        type->hangs ? otherSector.ceilingHeight - thing.height - type->height : otherSector.floorHeight + thing.height;
    const double heightDifference = otherBottom - m_map.sectors[*body.sector].floorHeight - body.thing.height;
    return heightDifference < body.type.height && -heightDifference < type->height;
}

std::optional<ThingCollision::Obstruction> ThingCollision::obstructionAt(const Body& body, glm::dvec2 point) const {
    const double radius = body.type.radius;
    for (const LinedefId line : m_index.linesNear(boxAround(point, radius)))
        if (crossesSquare(*edgeOf(m_map, {line}), point, radius) && blocks(line, body))
            return Obstruction{formatted("in linedef {}", line.index)};
    for (const ThingId other : m_index.thingsIn(boxAround(point, radius + maxThingRadius)))
        if (blocks(other, body, point))
            return Obstruction{formatted("in thing {} ({})", other.index,
                                         m_inputs.target.tables().thing(m_map.things[other].type)->name),
                               {other}};
    if (!body.sector)
        return std::nullopt;
    const double headroom = m_map.sectors[*body.sector].ceilingHeight - m_map.sectors[*body.sector].floorHeight;
    // A monster inside a closed door can wait for it to open. A player there cannot reach the door's front to open it.
    const bool isInClosedDoor = body.type.category == ThingCategory::Player && headroom <= 0 &&
                                body.sector->index < m_inputs.mayMove.size() && m_inputs.mayMove[body.sector->index];
    if (isInClosedDoor || (headroom < body.type.height && !varies(*body.sector)))
        return Obstruction{formatted("in sector {}, which is {} units high; it needs {}", body.sector->index, headroom,
                                     body.type.height)};
    return std::nullopt;
}

std::optional<ThingCollision::Obstruction> ThingCollision::obstructionOf(ThingId id) const {
    const Thing& thing = m_map.things[id];
    const ThingType* type = m_inputs.target.tables().thing(thing.type);
    if (!type || (type->category != ThingCategory::Monster && type->category != ThingCategory::Player))
        return std::nullopt;
    // A project's monster may be a turret, a ghost or a spawner, which need no room to walk.
    if (type->speed && (*type->speed == 0 || !type->solid))
        return std::nullopt;
    const Body body{id, thing, *type, m_index.sectorAt(thing.position), true};
    auto obstruction = obstructionAt(body, thing.position);
    const double stepSize = stepSizeOf(*type);
    for (int direction = 0; obstruction && direction < 8; ++direction)
        if (!obstructionAt(body, thing.position + compassDirection(direction) * stepSize))
            return std::nullopt;
    return obstruction;
}

std::optional<glm::dvec2> ThingCollision::freeSpotFor(ThingId id) const {
    const Thing& thing = m_map.things[id];
    const ThingType* type = m_inputs.target.tables().thing(thing.type);
    const SectorOrVoid ownSector = m_index.sectorAt(thing.position);
    for (int distance = 0; type && distance <= maxMoveDistance; distance += 4) {
        for (int direction = 0; direction < 8; ++direction) {
            const glm::dvec2 spot =
                glm::round(thing.position + compassDirection(direction) * static_cast<double>(distance));
            const SectorOrVoid sector = m_index.sectorAt(spot);
            if (sector && (!ownSector || sector == ownSector) && !obstructionAt({id, thing, *type, sector}, spot))
                return spot;
        }
    }
    return std::nullopt;
}

} // namespace wadwright
