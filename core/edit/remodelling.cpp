#include "core/edit/remodelling.h"

#include "core/edit/heights.h"
#include "core/edit/line_edits.h"
#include "core/edit/sector_outlines.h"
#include "core/game/generalised_specials.h"
#include "core/geometry/sector_space.h"

#include <algorithm>
#include <array>

namespace wadwright {
namespace {

NameId firstTexture(const Map& map, std::initializer_list<NameId> textures) {
    const auto found = std::ranges::find_if(textures, [&](NameId name) { return !map.names.isBlank(name); });
    return found == textures.end() ? NameId{} : *found;
}

NameId solidTextureOf(const Map& map, const Facing& facing) {
    const Sidedef& side = facing.sidedef;
    return firstTexture(map, {facing.wasWall ? side.middleTexture : NameId{}, side.lowerTexture, side.upperTexture});
}

struct Steps {
    bool upper = false;
    bool lower = false;
};

/// The parts of a two-sided line that are seen from `own`.
Steps stepsBetween(const Map& map, Space own, Space other) {
    if (!own || !other)
        return {};
    const Sector& inFront = map.sectors[*own];
    const Sector& across = map.sectors[*other];
    const bool isOpenAir = isSky(map, inFront.ceilingTexture) && isSky(map, across.ceilingTexture);
    return {across.ceilingHeight < inFront.ceilingHeight && !isOpenAir, across.floorHeight > inFront.floorHeight};
}

/// The sidedef with textures for a line that now has one side or two. Steps that were bare before stay bare.
Sidedef textured(const Map& map, const Facing& facing, bool twoSided, Steps before, Steps now, NameId wall) {
    Sidedef side = facing.sidedef;
    const NameId solid = firstTexture(map, {solidTextureOf(map, facing), wall});
    if (twoSided && facing.wasWall) {
        side.upperTexture = side.lowerTexture = solid;
        side.middleTexture = {};
    } else if (twoSided) {
        if (now.upper && !before.upper)
            side.upperTexture = firstTexture(map, {side.upperTexture, solid});
        if (now.lower && !before.lower)
            side.lowerTexture = firstTexture(map, {side.lowerTexture, solid});
    } else if (!facing.wasWall || map.names.isBlank(side.middleTexture)) {
        side.middleTexture = solid;
        side.upperTexture = side.lowerTexture = {};
    }
    return side;
}

/// Doom's manual doors, and Boom's generalised lines with a manual trigger.
bool actsOnSectorBehind(int special) {
    constexpr std::array doors{1, 26, 27, 28, 31, 32, 33, 34, 117, 118};
    return std::ranges::contains(doors, special) || (generalised::includes(special) && special % 8 >= 6);
}

} // namespace

std::optional<Facing> facingOf(const Map& map, LineSide side) {
    const auto sidedef = sidedefOn(map, side);
    if (!sidedef)
        return std::nullopt;
    return Facing{map.sidedefs[*sidedef], !sidedefOn(map, side.opposite())};
}

const Remodelling::Before& Remodelling::remember(SectorId sector) {
    const auto [known, isNew] = m_before.try_emplace(sector);
    if (!isNew)
        return known->second;
    const Map& map = m_edit.map();
    std::map<NameId, double> lengths;
    for (const LineSide side : m_edit.index().sidesOf(sector)) {
        const auto edge = edgeOf(map, side);
        const Facing facing = *facingOf(map, side);
        if (const NameId texture = solidTextureOf(map, facing); edge && !map.names.isBlank(texture))
            lengths[texture] +=
                lengthOf(*edge) * (facing.wasWall ? 1 : 0.001); // Steps count where walls do not decide.
    }
    const auto most = std::ranges::max_element(lengths, {}, [](const auto& entry) { return entry.second; });
    return known->second = {isClosed(m_edit.index(), sector), most == lengths.end() ? NameId{} : most->first,
                            cornersOfTriangle(m_edit.index(), sector).has_value(),
                            vertexSlopesOf(m_edit.index(), sector)};
}

void Remodelling::assign(LineSide side, Space space, std::optional<Facing> facing) {
    for (const Space touched : {space, sectorOn(m_edit.map(), side)})
        if (touched)
            remember(*touched);
    Assignment& assignment = m_assignments[side];
    assignment.space = space;
    if (facing)
        assignment.facing = std::move(facing);
}

void Remodelling::replace(SectorId sector, Space space) {
    remember(sector);
    for (const LineSide side : m_edit.index().sidesOf(sector))
        assign(side, space);
}

Space Remodelling::spaceOn(LineSide side) const {
    const auto assigned = m_assignments.find(side);
    return assigned == m_assignments.end() ? sectorOn(m_edit.map(), side) : assigned->second.space;
}

void Remodelling::removeLine(LinedefId line) {
    const Map& map = m_edit.map();
    for (const bool isBack : {false, true})
        if (const Space sector = sectorOn(map, {line, isBack}))
            remember(*sector);
    for (const bool isBack : {false, true})
        setSidedef(m_edit, {line, isBack}, std::nullopt);
    for (const Ref<Vertex> end : {map.linedefs[line].start, map.linedefs[line].end})
        if (const auto vertex = end.id())
            m_freedVertices.push_back(*vertex);
    m_edit.remove(line);
}

SectorId Remodelling::add(Sector sector, Space model) {
    const SectorId added = m_edit.add(withWholeHeights(std::move(sector)));
    m_before[added] = {.wall = model ? remember(*model).wall : NameId{}};
    return added;
}

SectorId Remodelling::addPartOf(SectorId sector) {
    const SectorId part = add(m_edit.map().sectors[sector], sector);
    keepSlopes(m_edit, part, remember(sector).slopes);
    return part;
}

SectorId Remodelling::addRoomBeside(Space neighbour) {
    if (!neighbour)
        return add({.floorHeight = m_defaults.floorHeight,
                    .ceilingHeight = m_defaults.ceilingHeight,
                    .floorTexture = m_edit.intern(m_defaults.floorTexture),
                    .ceilingTexture = m_edit.intern(m_defaults.ceilingTexture),
                    .light = m_defaults.light},
                   std::nullopt);
    Sector room = m_edit.map().sectors[*neighbour];
    room.tag = room.special = 0;
    std::erase_if(room.fields, [](const Field& field) { return field.key == "moreids"; });
    // A room behind a shut door takes neither its height nor its tracks.
    const bool shut = room.ceilingHeight <= room.floorHeight;
    if (shut)
        room.ceilingHeight = room.floorHeight + m_defaults.ceilingHeight - m_defaults.floorHeight;
    return add(std::move(room), shut ? std::nullopt : neighbour);
}

NameId Remodelling::wallTextureFor(LinedefId line, const std::array<Space, 2>& spaces) {
    const Map& map = m_edit.map();
    NameId texture;
    for (const bool isBack : {false, true})
        if (const auto facing = facingOf(map, {line, isBack}))
            texture = firstTexture(map, {texture, solidTextureOf(map, *facing)});
    for (const Space space : spaces)
        if (space)
            texture = firstTexture(map, {texture, remember(*space).wall});
    return map.names.isBlank(texture) ? m_edit.intern(m_defaults.wallTexture) : texture;
}

void Remodelling::apply(LinedefId line) {
    const Map& map = m_edit.map();
    const std::array sides{LineSide{line, false}, LineSide{line, true}};
    const std::array before{sectorOn(map, sides[0]), sectorOn(map, sides[1])};
    const std::array now{spaceOn(sides[0]), spaceOn(sides[1])};
    if (now != before && now[0] == before[1] && now[1] == before[0])
        return reverseLine(m_edit, line);
    if (now != before && !now[0] && !now[1])
        return removeLine(line);

    const bool twoSided = now[0] && now[1];
    const std::array own{facingOf(map, sides[0]), facingOf(map, sides[1])};
    const NameId wall = wallTextureFor(line, now);
    for (std::size_t i = 0; i < 2; ++i) {
        std::optional<Sidedef> sidedef;
        if (now[i]) {
            const auto assigned = m_assignments.find(sides[i]);
            const auto facing =
                assigned != m_assignments.end() && assigned->second.facing ? assigned->second.facing : own[i];
            sidedef =
                textured(map, facing.value_or(Facing{.wasWall = true}), twoSided,
                         stepsBetween(map, before[i], before[1 - i]), stepsBetween(map, now[i], now[1 - i]), wall);
            sidedef->sector = *now[i];
        }
        setSidedef(m_edit, sides[i], sidedef);
    }
    if (twoSided != (own[0] && own[1]) || (!own[0] && !own[1])) {
        m_edit.change(line, [&](Linedef& linedef) {
            linedef.flags.set(LineFlag::TwoSided, twoSided);
            linedef.flags.set(LineFlag::Blocking, !twoSided);
            // The original game aborts when such a wall is used.
            if (!twoSided && map.format == MapFormat::Doom && actsOnSectorBehind(linedef.special))
                linedef.special = 0;
        });
    }
    if (!now[0] && now[1])
        flipLine(m_edit, line);
}

Result<> Remodelling::finish() {
    std::optional<LinedefId> last;
    for (const auto& [side, assignment] : m_assignments)
        if (std::exchange(last, side.line) != side.line && m_edit.map().linedefs.contains(side.line))
            apply(side.line);

    const MapIndex& index = m_edit.index();
    for (const VertexId vertex : m_freedVertices)
        if (index.linesAt(vertex).empty())
            m_edit.remove(vertex);
    Result<> allClosed;
    for (const auto& [sector, before] : m_before) {
        if (before.closed && !isClosed(index, sector))
            allClosed =
                fail("this would leave sector {} unclosed, because the lines or sectors here are already faulty",
                     sector.index);
        if (const std::size_t sides = index.sidesOf(sector).size(); sides > 0) {
            if (sides != 3)
                keepSlopes(m_edit, sector, before.slopes);
            else if (!before.isTriangle)
                putCornersOnPlanes(m_edit, sector);
            continue;
        }
        for (const SidedefId unused : index.sidedefsOf(sector))
            m_edit.remove(unused);
        m_edit.remove(sector);
    }
    return allClosed;
}

} // namespace wadwright
