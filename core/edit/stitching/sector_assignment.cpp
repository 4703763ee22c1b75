#include "core/edit/stitching/sector_assignment.h"

#include "core/edit/index/sector_outlines.h"
#include "core/edit/operations/surfaces/sector_heights.h"
#include "core/edit/stitching/line_edits.h"
#include "core/game/generalised_specials.h"
#include "core/geometry/sectors/sector_planes.h"

#include <algorithm>
#include <array>

namespace wadwright {
namespace {

NameId firstTexture(const Map& map, std::initializer_list<NameId> textures) {
    const auto found = std::ranges::find_if(textures, [&](NameId name) { return !map.names.isBlank(name); });
    return found == textures.end() ? NameId{} : *found;
}

NameId solidTextureOf(const Map& map, const DetachedSidedef& detached) {
    const Sidedef& side = detached.sidedef;
    return firstTexture(map,
                        {detached.wasOneSided ? side.middleTexture : NameId{}, side.lowerTexture, side.upperTexture});
}

struct VisibleWallParts {
    bool upper = false;
    bool lower = false;
};

/// Returns whether the upper and lower parts of a two-sided line are visible from `own`.
VisibleWallParts visibleWallParts(const Map& map, SectorOrVoid own, SectorOrVoid other) {
    if (!own || !other)
        return {};
    const Sector& frontSector = map.sectors[*own];
    const Sector& backSector = map.sectors[*other];
    const bool bothAreSky = isSky(map, frontSector.ceilingTexture) && isSky(map, backSector.ceilingTexture);
    return {backSector.ceilingHeight < frontSector.ceilingHeight && !bothAreSky,
            backSector.floorHeight > frontSector.floorHeight};
}

/// Returns the sidedef with the textures that it needs now that its line is one-sided or two-sided. Upper and lower
/// textures that were already missing stay missing.
Sidedef withRequiredTextures(const Map& map, const DetachedSidedef& detached, bool twoSided, VisibleWallParts before,
                             VisibleWallParts now, NameId wall) {
    Sidedef side = detached.sidedef;
    const NameId solid = firstTexture(map, {solidTextureOf(map, detached), wall});
    if (twoSided && detached.wasOneSided) {
        side.upperTexture = side.lowerTexture = solid;
        side.middleTexture = {};
    } else if (twoSided) {
        if (now.upper && !before.upper)
            side.upperTexture = firstTexture(map, {side.upperTexture, solid});
        if (now.lower && !before.lower)
            side.lowerTexture = firstTexture(map, {side.lowerTexture, solid});
    } else if (!detached.wasOneSided || map.names.isBlank(side.middleTexture)) {
        side.middleTexture = solid;
        side.upperTexture = side.lowerTexture = {};
    }
    return side;
}

/// Returns true for Doom's manual doors, for Boom's generalised specials with a manual trigger, and for Hexen's doors
/// without a tag.
bool actsOnSectorBehind(MapFormat format, const Linedef& line) {
    const int special = line.special;
    if (format != MapFormat::Doom)
        return format == MapFormat::Hexen && special >= 11 && special <= 13 && line.args[0] == 0;
    constexpr std::array doors{1, 26, 27, 28, 31, 32, 33, 34, 117, 118};
    return std::ranges::contains(doors, special) || (generalised::includes(special) && special % 8 >= 6);
}

} // namespace

std::optional<DetachedSidedef> detachedSidedefOn(const Map& map, LineSide side) {
    const auto sidedef = sidedefOn(map, side);
    if (!sidedef)
        return std::nullopt;
    return DetachedSidedef{map.sidedefs[*sidedef], !sidedefOn(map, side.opposite())};
}

const SectorAssignment::OriginalSector& SectorAssignment::rememberOriginal(SectorId sector) {
    const auto [known, isNew] = m_originals.try_emplace(sector);
    if (!isNew)
        return known->second;
    const Map& map = m_edit.map();
    std::map<NameId, double> lengths;
    for (const LineSide side : m_edit.index().sidesOf(sector)) {
        const auto edge = edgeOf(map, side);
        const DetachedSidedef detached = *detachedSidedefOn(map, side);
        if (const NameId texture = solidTextureOf(map, detached); edge && !map.names.isBlank(texture))
            lengths[texture] +=
                lengthOf(*edge) * (detached.wasOneSided ? 1 : 0.001); // Upper and lower textures mainly break ties.
    }
    const auto mostCommon = std::ranges::max_element(lengths, {}, [](const auto& entry) { return entry.second; });
    return known->second = {
               isClosed(m_edit.index(), sector), mostCommon == lengths.end() ? NameId{} : mostCommon->first,
               cornersOfTriangle(m_edit.index(), sector).has_value(), vertexSlopesOf(m_edit.index(), sector)};
}

void SectorAssignment::assign(LineSide side, SectorOrVoid sector, std::optional<DetachedSidedef> detached) {
    for (const SectorOrVoid touched : {sector, sectorOn(m_edit.map(), side)})
        if (touched)
            rememberOriginal(*touched);
    Assignment& assignment = m_assignments[side];
    assignment.sector = sector;
    if (detached)
        assignment.detached = std::move(detached);
}

void SectorAssignment::replace(SectorId sector, SectorOrVoid replacement) {
    rememberOriginal(sector);
    for (const LineSide side : m_edit.index().sidesOf(sector))
        assign(side, replacement);
}

SectorOrVoid SectorAssignment::assignedSector(LineSide side) const {
    const auto assigned = m_assignments.find(side);
    return assigned == m_assignments.end() ? sectorOn(m_edit.map(), side) : assigned->second.sector;
}

void SectorAssignment::removeLine(LinedefId line) {
    const Map& map = m_edit.map();
    for (const bool isBack : {false, true})
        if (const SectorOrVoid sector = sectorOn(map, {line, isBack}))
            rememberOriginal(*sector);
    for (const bool isBack : {false, true})
        setSidedef(m_edit, {line, isBack}, std::nullopt);
    for (const Ref<Vertex> end : {map.linedefs[line].start, map.linedefs[line].end})
        if (const auto vertex = end.id())
            m_freedVertices.push_back(*vertex);
    m_edit.remove(line);
}

SectorId SectorAssignment::add(Sector sector, SectorOrVoid source) {
    const SectorId added = m_edit.add(withIntegerHeights(std::move(sector)));
    m_originals[added] = {.wall = source ? rememberOriginal(*source).wall : NameId{}};
    return added;
}

SectorId SectorAssignment::addCopyOf(SectorId sector) {
    const SectorId part = add(m_edit.map().sectors[sector], sector);
    keepSlopes(m_edit, part, rememberOriginal(sector).slopes);
    return part;
}

SectorId SectorAssignment::addSectorNextTo(SectorOrVoid neighbour) {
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
    // A new room next to a closed door must not copy the door's zero height or its track texture.
    const bool isClosedDoor = room.ceilingHeight <= room.floorHeight;
    if (isClosedDoor)
        room.ceilingHeight = room.floorHeight + m_defaults.ceilingHeight - m_defaults.floorHeight;
    return add(std::move(room), isClosedDoor ? std::nullopt : neighbour);
}

NameId SectorAssignment::wallTextureFor(LinedefId line, const std::array<SectorOrVoid, 2>& sectors) {
    const Map& map = m_edit.map();
    NameId texture;
    for (const bool isBack : {false, true})
        if (const auto detached = detachedSidedefOn(map, {line, isBack}))
            texture = firstTexture(map, {texture, solidTextureOf(map, *detached)});
    for (const SectorOrVoid sector : sectors)
        if (sector)
            texture = firstTexture(map, {texture, rememberOriginal(*sector).wall});
    return map.names.isBlank(texture) ? m_edit.intern(m_defaults.wallTexture) : texture;
}

void SectorAssignment::apply(LinedefId line) {
    const Map& map = m_edit.map();
    const std::array sides{LineSide{line, false}, LineSide{line, true}};
    const std::array before{sectorOn(map, sides[0]), sectorOn(map, sides[1])};
    const std::array now{assignedSector(sides[0]), assignedSector(sides[1])};
    if (now != before && now[0] == before[1] && now[1] == before[0])
        return reverseLine(m_edit, line);
    if (now != before && !now[0] && !now[1])
        return removeLine(line);

    const bool twoSided = now[0] && now[1];
    const std::array own{detachedSidedefOn(map, sides[0]), detachedSidedefOn(map, sides[1])};
    const NameId wall = wallTextureFor(line, now);
    for (std::size_t i = 0; i < 2; ++i) {
        std::optional<Sidedef> sidedef;
        if (now[i]) {
            const auto assigned = m_assignments.find(sides[i]);
            const auto detached =
                assigned != m_assignments.end() && assigned->second.detached ? assigned->second.detached : own[i];
            sidedef = withRequiredTextures(map, detached.value_or(DetachedSidedef{.wasOneSided = true}), twoSided,
                                           visibleWallParts(map, before[i], before[1 - i]),
                                           visibleWallParts(map, now[i], now[1 - i]), wall);
            sidedef->sector = *now[i];
        }
        setSidedef(m_edit, sides[i], sidedef);
    }
    if (twoSided != (own[0] && own[1]) || (!own[0] && !own[1])) {
        m_edit.change(line, [&](Linedef& linedef) {
            linedef.flags.set(LineFlag::TwoSided, twoSided);
            linedef.flags.set(LineFlag::Blocking, !twoSided);
            // The original games abort or crash if the player uses a one-sided line that has such a special.
            if (!twoSided && actsOnSectorBehind(map.format, linedef)) {
                linedef.special = 0;
                linedef.args = {};
            }
        });
    }
    if (!now[0] && now[1])
        flipLine(m_edit, line);
}

Result<> SectorAssignment::finish() {
    std::optional<LinedefId> last;
    for (const auto& [side, assignment] : m_assignments)
        if (std::exchange(last, side.line) != side.line && m_edit.map().linedefs.contains(side.line))
            apply(side.line);

    const MapIndex& index = m_edit.index();
    for (const VertexId vertex : m_freedVertices)
        if (index.linesAt(vertex).empty())
            m_edit.remove(vertex);
    Result<> allClosed;
    for (const auto& [sector, before] : m_originals) {
        if (before.closed && !isClosed(index, sector))
            allClosed =
                fail("this would leave sector {} unclosed, because the lines or sectors here are already broken",
                     sector.index);
        if (const std::size_t sides = index.sidesOf(sector).size(); sides > 0) {
            if (sides != 3)
                keepSlopes(m_edit, sector, before.slopes);
            else if (!before.isTriangle)
                setVertexHeightsFromPlanes(m_edit, sector);
            continue;
        }
        for (const SidedefId unused : index.sidedefsOf(sector))
            m_edit.remove(unused);
        m_edit.remove(sector);
    }
    return allClosed;
}

} // namespace wadwright
