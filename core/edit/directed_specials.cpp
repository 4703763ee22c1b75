#include "core/edit/directed_specials.h"

#include "core/edit/thing_angles.h"
#include "core/edit/vector_lines.h"
#include "core/map/dialect.h"
#include "core/map/tags.h"

#include <cmath>

namespace wadwright {
namespace {

/// A run of sector specials, with so many speeds for each of its bearings.
struct CompassSpecials {
    int first = 0;
    int speeds = 0;
    std::vector<int> bearings;
};

int turnedSectorSpecial(int special, std::span<const CompassSpecials> runs, const Transform& transform) {
    const int number = special & 0xFF;
    for (const CompassSpecials& run : runs) {
        const int place = number - run.first;
        if (place < 0 || place >= run.speeds * std::ssize(run.bearings))
            continue;
        const int bearing = transform.turned(run.bearings[static_cast<std::size_t>(place / run.speeds)]);
        const auto nearest = std::ranges::min_element(
            run.bearings, {}, [&](int each) { return std::abs(std::remainder(each - bearing, 360)); });
        return special + (static_cast<int>(nearest - run.bearings.begin()) - place / run.speeds) * run.speeds;
    }
    return special;
}

void turnSectorSpecials(Transaction& edit, const std::vector<SectorId>& sectors, const Transform& transform,
                        Game game) {
    const std::vector sides{0, 90, 270, 180};
    std::vector<CompassSpecials> runs;
    if (hasHexenSpecials(edit.map()))
        runs = {{40, 3, sides}, {201, 3, {90, 0, 270, 180, 135, 45, 315, 225}}, {225, 5, sides}};
    else if (game == Game::Heretic)
        runs = {{20, 5, sides}, {40, 3, sides}};
    for (const SectorId id : sectors)
        if (const int old = edit.map().sectors[id].special, now = turnedSectorSpecial(old, runs, transform); now != old)
            edit.change(id, [&](Sector& sector) { sector.special = now; });
}

enum class Directed {
    StartLine = 1,
    RotateLeft = 2,
    RotateRight = 3,
    Move = 4,
    ExplicitLine = 5,
    MoveTimes8 = 6,
    DoorSwing = 7,
    DoorSlide = 8,
    Thrust = 72,
    MoveTo = 88,
    OverrideMoveTo = 89,
    OverrideRotateLeft = 90,
    OverrideRotateRight = 91,
    OverrideMove = 92,
    OverrideMoveTimes8 = 93,
    Projectile = 134,
    Spawn = 135,
    ProjectileGravity = 136,
    SpawnNoFog = 137,
    Wind = 218,
    Current = 220,
    ScrollFloor = 223,
    ScrollCeiling = 224,
};

/// For each number, whether all that carry it move.
class MovedNumbers {
public:
    void add(int number, bool moves) { m_all.try_emplace(number, true).first->second &= moves; }
    [[nodiscard]] bool has(int number) const { return m_all.contains(number) && m_all.at(number); }

private:
    std::map<int, bool> m_all;
};

class Redirector {
public:
    Redirector(const Map& map, const Selection& moved, const Transform& transform, Game game)
        : m_transform(transform), m_isUdmf(map.format == MapFormat::Udmf) {
        for (const LinedefId id : map.linedefs.ids())
            if (const Linedef& line = map.linedefs[id];
                Directed{line.special} == Directed::StartLine || Directed{line.special} == Directed::ExplicitLine)
                m_polyobjects.add(line.args[0], std::ranges::binary_search(moved.linedefs, id));
        for (const SectorId id : map.sectors.ids())
            for (const int tag : tagsOf(map.sectors[id]))
                m_tags.add(tag, std::ranges::binary_search(moved.sectors, id));
        for (const ThingId id : map.things.ids()) {
            const bool moves = std::ranges::binary_search(moved.things, id);
            m_thingIds.add(map.things[id].tag, moves);
            if (isPolyobjectStartSpot(map, map.things[id], game))
                m_startSpots.add(map.things[id].angle, moves);
        }
    }

    /// `movesItself` is for the line or thing that has the special.
    void redirect(int& special, std::array<int, 5>& args, bool movesItself) const {
        using enum Directed;
        const bool isMirrored = m_transform.areaFactor() < 0 && m_polyobjects.has(args[0]);
        switch (Directed{special}) {
        case RotateLeft:
        case RotateRight:
        case OverrideRotateLeft:
        case OverrideRotateRight: special ^= isMirrored ? 1 : 0; break;
        // A byte cannot hold the negative speed that swings a door the other way.
        case DoorSwing: args[1] = isMirrored && m_isUdmf ? -std::max(args[1], -0x7FFFFFFF) : args[1]; break;
        case Move:
        case MoveTimes8:
        case DoorSlide:
        case OverrideMove:
        case OverrideMoveTimes8: turnIf(m_polyobjects.has(args[0]), args[2]); break;
        case MoveTo:
        case OverrideMoveTo:
            if (m_isUdmf && m_startSpots.has(args[0]))
                store(m_transform(glm::dvec2(args[2], args[3])), args[2], args[3]);
            break;
        case Thrust: turnIf(movesItself, args[0]); break;
        case Projectile:
        case Spawn:
        case ProjectileGravity:
        case SpawnNoFog: turnIf(args[0] == 0 ? movesItself : m_thingIds.has(args[0]), args[2]); break;
        // These four may take the direction from their line instead.
        case Wind:
        case Current: turnIf(args[3] == 0 && m_tags.has(args[0]), args[2]); break;
        case ScrollFloor:
        case ScrollCeiling:
            if ((args[1] & 4) == 0 && m_tags.has(args[0])) {
                const glm::dvec2 speed = m_transform.turned(glm::dvec2(args[3], args[4]) - 128.0) + 128.0;
                store(m_isUdmf ? speed : glm::clamp(speed, 0.0, 255.0), args[3], args[4]);
            }
            break;
        default: break;
        }
    }

private:
    static void store(glm::dvec2 pair, int& x, int& y) {
        const glm::dvec2 whole = glm::round(glm::clamp(pair, -2e9, 2e9));
        x = static_cast<int>(whole.x);
        y = static_cast<int>(whole.y);
    }

    /// The angle is in 256ths of a turn.
    void turnIf(bool turns, int& angle) const {
        constexpr double degrees = 360.0 / 256;
        const glm::dvec2 before = headingOf(angle * degrees);
        if (const glm::dvec2 after = m_transform.turned(before); turns && after != before)
            angle = static_cast<int>(std::lround(bearingOf(after) / degrees)) % 256;
    }

    Transform m_transform;
    bool m_isUdmf;
    MovedNumbers m_polyobjects;
    MovedNumbers m_startSpots;
    MovedNumbers m_tags;
    MovedNumbers m_thingIds;
};

template <class Element>
void redirectAll(Transaction& edit, const Redirector& redirector, const std::vector<Id<Element>>& moved) {
    for (const Id<Element> id : partOf<Element>(edit.map()).ids() | std::ranges::to<std::vector>()) {
        const Element& element = partOf<Element>(edit.map())[id];
        int special = element.special;
        std::array<int, 5> args = element.args;
        redirector.redirect(special, args, std::ranges::binary_search(moved, id));
        if (special != element.special || args != element.args)
            edit.change(id, [&](Element& changed) {
                changed.special = special;
                changed.args = args;
            });
    }
}

} // namespace

void redirectSpecials(Transaction& edit, const Selection& moved, const Transform& transform, Game game) {
    const Map& map = edit.map();
    const bool turns = transform.linear != glm::dmat2(1);
    if (turns)
        turnSectorSpecials(edit, moved.sectors, transform, game);
    if (transform.areaFactor() < 0)
        keepVectorsThroughMirror(edit, moved.linedefs);
    const auto isStartSpot = [&](ThingId id) { return isPolyobjectStartSpot(map, map.things[id], game); };
    if (!hasHexenSpecials(map) || (!turns && std::ranges::none_of(moved.things, isStartSpot)))
        return;
    const Redirector redirector(map, moved, transform, game);
    redirectAll(edit, redirector, moved.linedefs);
    redirectAll(edit, redirector, moved.things);
}

} // namespace wadwright
