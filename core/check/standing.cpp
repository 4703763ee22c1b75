#include "core/check/standing.h"

#include <numbers>

namespace wadwright {
namespace {

constexpr double widestThing = 128;
constexpr int farthestMove = 96;

glm::dvec2 heading(int eighths) {
    const double angle = eighths * std::numbers::pi / 4;
    return {std::cos(angle), std::sin(angle)};
}

bool enters(const Edge& edge, glm::dvec2 centre, double radius) {
    const Box2 bounds = boxAround(edge);
    const glm::dvec2 along = glm::abs(edge.to - edge.from);
    return glm::all(glm::lessThan(bounds.low, centre + radius)) &&
           glm::all(glm::greaterThan(bounds.high, centre - radius)) &&
           std::abs(leftOf(edge.from, edge.to, centre)) < radius * (along.x + along.y);
}

/// By sprite, which is the same for a monster's variants and differs between the games.
bool flies(const ThingType& type) {
    constexpr std::array<std::string_view, 9> sprites{"HEADA", "SKULA", "PAINA", "IMPXA", "WZRDA",
                                                      "BISHA", "FDMNA", "WRTHA", "DRAGA"};
    return std::ranges::contains(sprites, type.sprite);
}

/// A thing gets free if one stride takes it clear. A player starts more gently than any monster.
double strideOf(const ThingType& type) {
    static const std::map<std::string, double> longStrides{{"SARGA", 10}, {"SKELA", 10}, {"BSPIA", 12},
                                                           {"SPIDA", 12}, {"VILEA", 15}, {"CYBRA", 16}};
    const auto found = longStrides.find(type.sprite);
    return type.category == ThingCategory::Player ? 1 : found == longStrides.end() ? 8 : found->second;
}

bool appearsIn(const Thing& thing, const ThingType& type, ThingFlag flag) {
    if (type.category != ThingCategory::Player)
        return thing.flags.has(flag);
    // Starts ignore their flags.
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

Standing::Facts::Facts(const Survey& survey)
    : target(survey.target), heightsVary(survey.heightsVary), mayMove(survey.mayMove),
      thingsPassOver(survey.target.port() == Port::ZDoom || survey.tables.game != Game::Doom) {}

bool Standing::isInVoid(glm::dvec2 point) const {
    if (m_index.sectorAt(point))
        return false;
    // One look can slip through a faulty outline, or start on a wall.
    const auto line = m_index.nearestLine(point);
    if (!line)
        return true;
    const Edge edge = *edgeOf(m_map, {*line});
    const glm::dvec2 along = edge.to - edge.from;
    const double left = leftOf(edge.from, edge.to, point);
    const bool isAbreast = glm::dot(point - edge.from, along) > 0 && glm::dot(point - edge.to, along) < 0;
    return distanceToSegment(edge.from, edge.to, point) > 0 && !(isAbreast && sectorOn(m_map, {*line, left > 0}));
}

bool Standing::blocks(LinedefId id, const Body& body) const {
    const Linedef& line = m_map.linedefs[id];
    const Space front = sectorOn(m_map, {id, false});
    const Space back = sectorOn(m_map, {id, true});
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
    return ceiling - floor < body.type.height || (floor - feet > highestStep && !flies(body.type));
}

bool Standing::blocks(ThingId other, const Body& body, glm::dvec2 point) const {
    const Thing& thing = m_map.things[other];
    const ThingType* type = m_facts.target.tables().thing(thing.type);
    if (other == body.id || !type || !type->solid || type->category == ThingCategory::Player)
        return false;
    const bool mayLeave = body.countsOnMonsters && type->category == ThingCategory::Monster;
    const glm::dvec2 apart = glm::abs(thing.position - (mayLeave ? body.thing.position : point));
    // A monster that overlaps it by no more than a stride walks off, or lets it walk off.
    const double slack = mayLeave ? std::max(strideOf(*type), strideOf(body.type)) : 0;
    if (std::max(apart.x, apart.y) >= type->radius + body.type.radius - slack ||
        !appearTogether(thing, *type, body.thing, body.type))
        return false;
    if (!m_facts.thingsPassOver)
        return true;
    const Space sector = m_index.sectorAt(thing.position);
    if (!sector || !body.sector)
        return false;
    const Sector& room = m_map.sectors[*sector];
    const double foot =
        type->hangs ? room.ceilingHeight - thing.height - type->height : room.floorHeight + thing.height;
    const double above = foot - m_map.sectors[*body.sector].floorHeight - body.thing.height;
    return above < body.type.height && -above < type->height;
}

std::optional<Standing::Snag> Standing::snagAt(const Body& body, glm::dvec2 point) const {
    const double radius = body.type.radius;
    for (const LinedefId line : m_index.linesNear(boxAround(point, radius)))
        if (enters(*edgeOf(m_map, {line}), point, radius) && blocks(line, body))
            return Snag{formatted("in linedef {}", line.index)};
    for (const ThingId other : m_index.thingsIn(boxAround(point, radius + widestThing)))
        if (blocks(other, body, point))
            return Snag{formatted("in thing {} ({})", other.index,
                                  m_facts.target.tables().thing(m_map.things[other].type)->name),
                        {other}};
    if (!body.sector)
        return std::nullopt;
    const double room = m_map.sectors[*body.sector].ceilingHeight - m_map.sectors[*body.sector].floorHeight;
    // A monster can wait for a door to open. A player in one cannot reach its front.
    const bool isShutIn = body.type.category == ThingCategory::Player && room <= 0 &&
                          body.sector->index < m_facts.mayMove.size() && m_facts.mayMove[body.sector->index];
    if (isShutIn || (room < body.type.height && !varies(*body.sector)))
        return Snag{
            formatted("in sector {}, which is {} high where it needs {}", body.sector->index, room, body.type.height)};
    return std::nullopt;
}

std::optional<Standing::Snag> Standing::snagOf(ThingId id) const {
    const Thing& thing = m_map.things[id];
    const ThingType* type = m_facts.target.tables().thing(thing.type);
    if (!type || (type->category != ThingCategory::Monster && type->category != ThingCategory::Player))
        return std::nullopt;
    const Body body{id, thing, *type, m_index.sectorAt(thing.position), true};
    auto snag = snagAt(body, thing.position);
    const double stride = strideOf(*type);
    for (int way = 0; snag && way < 8; ++way)
        if (!snagAt(body, thing.position + heading(way) * stride))
            return std::nullopt;
    return snag;
}

std::optional<glm::dvec2> Standing::freeSpotFor(ThingId id) const {
    const Thing& thing = m_map.things[id];
    const ThingType* type = m_facts.target.tables().thing(thing.type);
    const Space home = m_index.sectorAt(thing.position);
    for (int distance = 0; type && distance <= farthestMove; distance += 4) {
        for (int way = 0; way < 8; ++way) {
            const glm::dvec2 spot = glm::round(thing.position + heading(way) * static_cast<double>(distance));
            const Space sector = m_index.sectorAt(spot);
            if (sector && (!home || sector == home) && !snagAt({id, thing, *type, sector}, spot))
                return spot;
        }
    }
    return std::nullopt;
}

} // namespace wadwright
