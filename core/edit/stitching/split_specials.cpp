#include "core/edit/stitching/split_specials.h"

#include "core/edit/operations/surfaces/sector_heights.h"
#include "core/map/convert/flag_fields.h"
#include "core/map/dialect.h"

namespace wadwright {
namespace {

/// The property of its line that a special uses as a parameter, and that splitting the line would change.
enum class WholeLineUse {
    None,
    Length,
    /// The line of Boom's wall scroller has the same tag as its targets, so its two halves would scroll each other.
    Vector,
    VectorAndSector, ///< The scroller also follows the heights of its front sector.
};

WholeLineUse wholeLineUseOf(const Map& map, const Linedef& line) {
    using enum WholeLineUse;
    if (line.special == 0)
        return None;
    if (hasHexenSpecials(map)) {
        switch (line.special) {
        case 190: return line.args[1] == 0 || line.args[1] == 2 ? Length : None; // Static_Init: gravity or damage
        case 219: return line.args[1] == 0 ? Length : None;                      // Sector_SetFriction
        case 222: return (line.args[1] & 3) == 0 ? Vector : VectorAndSector;     // Scroll_Texture_Model
        case 227: return line.args[3] != 0 ? Length : None;                      // PointPush_SetForce
        default: return None;
        }
    }
    switch (line.special) {
    case 223:                // Friction
    case 226:                // Point pusher
    case 333:                // Gravity
    case 335: return Length; // Damage
    case 254: return Vector;
    case 218:
    case 249: return VectorAndSector;
    default: return None;
    }
}

bool isUnrepeatable(const Map& map, const Linedef& line) {
    const int special = line.special;
    if (special == 0)
        return false;
    if (!hasHexenSpecials(map)) {
        const auto isIn = [&](int first, int last) { return special >= first && special <= last; };
        const bool is3dFloor =
            special == 281 || special == 289 || special == 332 || isIn(300, 306) || isIn(400, 408) || isIn(413, 417);
        return is3dFloor || isIn(1024, 1026) || isIn(2084, 2086);
    }
    switch (special) {
    case 1:                                   // Polyobj_StartLine
    case 58:                                  // Sector_CopyScroller
    case 160: return true;                    // Sector_Set3DFloor
    case 218:                                 // Sector_SetWind
    case 220:                                 // Sector_SetCurrent
    case 227: return line.args[3] == 0;       // PointPush_SetForce
    case 223:                                 // Scroll_Floor
    case 224: return (line.args[1] & 4) == 0; // Scroll_Ceiling
    case 225: return line.args[1] != 0;       // Scroll_Texture_Offsets
    default: return false;
    }
}

/// Removes the special and its target. In the Hexen format, the line keeps an id that was among the arguments.
void clearSpecialOf(const Map& map, Linedef& line) {
    constexpr int setIdentification = 121;
    const int id = map.format == MapFormat::Hexen ? hexenIdOf(line) : 0;
    line.special = id == 0 ? 0 : setIdentification;
    line.args = {id};
    if (!hasHexenSpecials(map))
        line.tag = 0;
}

std::optional<LinedefId> findFreeLineOfSameLength(const MapIndex& index, SectorId sector, LinedefId line) {
    const Map& map = index.map();
    // Boom approximates a length from these two numbers, so both must be the same.
    const auto extentsOf = [](const Edge& edge) {
        const glm::dvec2 size = glm::abs(edge.to - edge.from);
        return std::pair(std::min(size.x, size.y), std::max(size.x, size.y));
    };
    for (const LineSide side : index.sidesOf(sector))
        if (const Linedef& other = map.linedefs[side.line]; other.special == 0 && other.tag == 0)
            if (edgeOf(map, side).transform(extentsOf) == edgeOf(map, {line}).transform(extentsOf))
                return side.line;
    return std::nullopt;
}

/// Returns the centre of an empty square with a half-width of `radius`, on the side of the map that has the most room.
glm::dvec2 spotBesideMap(const Map& map, double radius) {
    constexpr double grid = 64;
    Box2 bounds;
    for (const VertexId id : map.vertices.ids())
        bounds.add(map.vertices[id].position);
    const glm::dvec2 centre = bounds.centre();
    const double gap = radius + 2 * grid;
    const std::array<glm::dvec2, 4> spots{{{bounds.low.x - gap, centre.y},
                                           {bounds.high.x + gap, centre.y},
                                           {centre.x, bounds.low.y - gap},
                                           {centre.x, bounds.high.y + gap}}};
    const glm::dvec2 spot =
        std::ranges::min(spots, {}, [](glm::dvec2 point) { return std::max(std::abs(point.x), std::abs(point.y)); });
    return glm::round(spot / grid) * grid;
}

/// Adds a triangle outside the map that belongs to `sector`. Returns its line whose end minus start is `vector`.
LinedefId addControlTriangle(Transaction& edit, SectorId sector, glm::dvec2 vector, const EditDefaults& defaults) {
    const glm::dvec2 start = spotBesideMap(edit.map(), glm::length(vector));
    const std::array corners{edit.add(Vertex{start}), edit.add(Vertex{start + vector}),
                             edit.add(Vertex{start + glm::dvec2(vector.y, -vector.x)})};
    std::array<LinedefId, 3> lines;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        Linedef line{.start = corners[i],
                     .end = corners[(i + 1) % corners.size()],
                     .front = edit.add(Sidedef{.middleTexture = edit.intern(defaults.wallTexture), .sector = sector})};
        line.flags.set(LineFlag::Blocking);
        line.flags.set(LineFlag::DontDraw);
        lines[i] = edit.add(std::move(line));
    }
    return lines.front();
}

} // namespace

void moveSpecialThatNeedsWholeLine(Transaction& edit, LinedefId line, const EditDefaults& defaults) {
    const Map& map = edit.map();
    const WholeLineUse use = wholeLineUseOf(map, map.linedefs[line]);
    const SectorOrVoid front = sectorOn(map, {line});
    if (use == WholeLineUse::None || !front)
        return;
    auto controlLine =
        use == WholeLineUse::Length ? findFreeLineOfSameLength(edit.index(), *front, line) : std::nullopt;
    if (!controlLine) {
        const Sector& model = map.sectors[*front];
        const SectorId sector = use == WholeLineUse::VectorAndSector
                                    ? *front
                                    : edit.add(withIntegerHeights({model.floorHeight, model.ceilingHeight,
                                                                   model.floorTexture, model.ceilingTexture}));
        const Edge edge = edgeOf(map, {line}).value();
        controlLine = addControlTriangle(edit, sector, edge.to - edge.from, defaults);
    }
    const Linedef original = map.linedefs[line];
    edit.change(*controlLine, [&](Linedef& moved) {
        moved.special = original.special;
        moved.args = original.args;
        if (!hasHexenSpecials(map))
            moved.tag = original.tag;
    });
    // A wall scroller's line loses its id too, or it would become one of the walls that it used to scroll.
    edit.change(line, [&](Linedef& freed) {
        if (!hasHexenSpecials(map) || (use != WholeLineUse::Length && freed.tag == freed.args[0]))
            freed.tag = 0;
        freed.special = 0;
        freed.args = {};
    });
}

void removeUnrepeatableSpecial(const Map& map, Linedef& line) {
    if (isUnrepeatable(map, line))
        clearSpecialOf(map, line);
}

} // namespace wadwright
