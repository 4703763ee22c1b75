#include "core/edit/operations/transform/transform_specials.h"

#include "core/edit/operations/transform/mirror_scrollers.h"
#include "core/edit/operations/transform/rotate_things.h"
#include "core/map/dialect.h"
#include "core/map/tags.h"

#include <cmath>

namespace wadwright {
namespace {

/// A range of consecutive sector specials, such as winds or scrollers, that has `speedCount` specials for each
/// direction in `angles`.
struct DirectionalSpecialRange {
    int first = 0;
    int speedCount = 0;
    std::vector<int> angles;
};

int rotatedSectorSpecial(int special, std::span<const DirectionalSpecialRange> ranges, const Transform& transform) {
    const int number = special & 0xFF;
    for (const DirectionalSpecialRange& range : ranges) {
        const int offset = number - range.first;
        if (offset < 0 || offset >= range.speedCount * std::ssize(range.angles))
            continue;
        const int angle = transform.applyToDirection(range.angles[static_cast<std::size_t>(offset / range.speedCount)]);
        const auto nearest = std::ranges::min_element(
            range.angles, {}, [&](int candidate) { return std::abs(std::remainder(candidate - angle, 360)); });
        return special +
               (static_cast<int>(nearest - range.angles.begin()) - offset / range.speedCount) * range.speedCount;
    }
    return special;
}

void rotateSectorSpecials(Transaction& edit, const std::vector<SectorId>& sectors, const Transform& transform,
                          Game game) {
    const std::vector cardinalAngles{0, 90, 270, 180};
    std::vector<DirectionalSpecialRange> ranges;
    if (hasHexenSpecials(edit.map()))
        ranges = {{40, 3, cardinalAngles}, {201, 3, {90, 0, 270, 180, 135, 45, 315, 225}}, {225, 5, cardinalAngles}};
    else if (game == Game::Heretic)
        ranges = {{20, 5, cardinalAngles}, {40, 3, cardinalAngles}};
    for (const SectorId id : sectors)
        if (const int oldSpecial = edit.map().sectors[id].special,
            rotatedSpecial = rotatedSectorSpecial(oldSpecial, ranges, transform);
            rotatedSpecial != oldSpecial)
            edit.change(id, [&](Sector& sector) { sector.special = rotatedSpecial; });
}

/// The action specials that depend on direction or position, with their numbers. Those below 100, except for Thrust,
/// are for polyobjects.
enum class DirectionalSpecial {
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

/// Records, for each tag or id, whether all the elements that have it are moving.
class MovedIds {
public:
    void add(int number, bool moves) { m_allMove.try_emplace(number, true).first->second &= moves; }
    [[nodiscard]] bool allMove(int number) const { return m_allMove.contains(number) && m_allMove.at(number); }

private:
    std::map<int, bool> m_allMove;
};

class SpecialTransformer {
public:
    SpecialTransformer(const Map& map, const Selection& moved, const Transform& transform, Game game)
        : m_transform(transform), m_isUdmf(map.format == MapFormat::Udmf) {
        for (const LinedefId id : map.linedefs.ids())
            if (const Linedef& line = map.linedefs[id];
                DirectionalSpecial{line.special} == DirectionalSpecial::StartLine ||
                DirectionalSpecial{line.special} == DirectionalSpecial::ExplicitLine)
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

    /// `movesItself` is true if the line or thing that has the special is moving.
    void apply(int& special, std::array<int, 5>& args, bool movesItself) const {
        using enum DirectionalSpecial;
        const bool isMirrored = m_transform.determinant() < 0 && m_polyobjects.allMove(args[0]);
        switch (DirectionalSpecial{special}) {
        case RotateLeft:
        case RotateRight:
        case OverrideRotateLeft:
        case OverrideRotateRight: special ^= isMirrored ? 1 : 0; break;
        // Swinging the other way needs a negative speed, which the Hexen format's byte arguments cannot store.
        case DoorSwing: args[1] = isMirrored && m_isUdmf ? -std::max(args[1], -0x7FFFFFFF) : args[1]; break;
        case Move:
        case MoveTimes8:
        case DoorSlide:
        case OverrideMove:
        case OverrideMoveTimes8: rotateIf(m_polyobjects.allMove(args[0]), args[2]); break;
        case MoveTo:
        case OverrideMoveTo:
            if (m_isUdmf && m_startSpots.allMove(args[0]))
                storeRounded(m_transform(glm::dvec2(args[2], args[3])), args[2], args[3]);
            break;
        case Thrust: rotateIf(movesItself, args[0]); break;
        case Projectile:
        case Spawn:
        case ProjectileGravity:
        case SpawnNoFog: rotateIf(args[0] == 0 ? movesItself : m_thingIds.allMove(args[0]), args[2]); break;
        // Winds, currents and flat scrollers can take their direction from the line instead of from an argument.
        case Wind:
        case Current: rotateIf(args[3] == 0 && m_tags.allMove(args[0]), args[2]); break;
        case ScrollFloor:
        case ScrollCeiling:
            if ((args[1] & 4) == 0 && m_tags.allMove(args[0])) {
                const glm::dvec2 speed = m_transform.applyToDirection(glm::dvec2(args[3], args[4]) - 128.0) + 128.0;
                storeRounded(m_isUdmf ? speed : glm::clamp(speed, 0.0, 255.0), args[3], args[4]);
            }
            break;
        default: break;
        }
    }

private:
    static void storeRounded(glm::dvec2 pair, int& x, int& y) {
        const glm::dvec2 rounded = glm::round(glm::clamp(pair, -2e9, 2e9));
        x = static_cast<int>(rounded.x);
        y = static_cast<int>(rounded.y);
    }

    /// `angle` is a byte angle, in which 256 is a full circle.
    void rotateIf(bool rotates, int& angle) const {
        constexpr double degrees = 360.0 / 256;
        const glm::dvec2 before = directionOfAngle(angle * degrees);
        if (const glm::dvec2 after = m_transform.applyToDirection(before); rotates && after != before)
            angle = static_cast<int>(std::lround(angleOfDirection(after) / degrees)) % 256;
    }

    Transform m_transform;
    bool m_isUdmf;
    MovedIds m_polyobjects;
    MovedIds m_startSpots;
    MovedIds m_tags;
    MovedIds m_thingIds;
};

template <class Element>
void transformSpecialsOf(Transaction& edit, const SpecialTransformer& transformer,
                         const std::vector<Id<Element>>& moved) {
    for (const Id<Element> id : elementsOf<Element>(edit.map()).ids() | std::ranges::to<std::vector>()) {
        const Element& element = elementsOf<Element>(edit.map())[id];
        int special = element.special;
        std::array<int, 5> args = element.args;
        transformer.apply(special, args, std::ranges::binary_search(moved, id));
        if (special != element.special || args != element.args)
            edit.change(id, [&](Element& changed) {
                changed.special = special;
                changed.args = args;
            });
    }
}

} // namespace

void transformSpecials(Transaction& edit, const Selection& moved, const Transform& transform, Game game) {
    const Map& map = edit.map();
    const bool rotates = transform.linear != glm::dmat2(1);
    if (rotates)
        rotateSectorSpecials(edit, moved.sectors, transform, game);
    if (transform.determinant() < 0)
        mirrorScrollerLines(edit, moved.linedefs);
    const auto isStartSpot = [&](ThingId id) { return isPolyobjectStartSpot(map, map.things[id], game); };
    if (!hasHexenSpecials(map) || (!rotates && std::ranges::none_of(moved.things, isStartSpot)))
        return;
    const SpecialTransformer transformer(map, moved, transform, game);
    transformSpecialsOf(edit, transformer, moved.linedefs);
    transformSpecialsOf(edit, transformer, moved.things);
}

} // namespace wadwright
