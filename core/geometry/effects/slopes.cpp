#include "core/geometry/effects/slopes.h"

#include "core/base/sorted.h"
#include "core/geometry/effects/plane_equation.h"
#include "core/map/field_values.h"

#include <glm/trigonometric.hpp>

namespace wadwright {
namespace {

/// Each thing type slopes the floor, and the type one higher slopes the ceiling.
enum SlopeThing : std::uint16_t { Vavoom = 1500, VertexHeight = 1504, ToLine = 9500, ByAngle = 9502, CopyPlane = 9510 };

/// A steeper plane is practically a wall, and is ignored.
constexpr double maxGradient = 4096;

/// 0 selects the floor, and 1 the ceiling.
using PlaneIndex = std::size_t;

constexpr std::array<std::string_view, 2> heightKeys{"zfloor", "zceiling"};

class SlopeReader {
public:
    SlopeReader(const Map& map, const SectorGeometry& geometry, TagSearch& tags, ChangeSet& dependencies)
        : m_map(map), m_geometry(geometry), m_tags(tags), m_dependencies(dependencies) {}

    void readEquations(SectorId sector) {
        for (const PlaneIndex planeIndex : {0U, 1U})
            if (const auto plane = planeEquationOf(m_map.sectors[sector], planeIndex == 1))
                setSlope(sector, planeIndex, plane->normal, {0, 0, plane->heightAt({})});
    }

    void applyPlaneAlign(LinedefId line, const std::array<int, 5>& args) {
        const std::array slopedSides{args[0] & 3, (args[1] & 3) != 0 ? args[1] & 3 : args[0] >> 2 & 3};
        for (const PlaneIndex planeIndex : {0U, 1U}) {
            const auto side = sideOf(m_map, line, slopedSides[planeIndex] == 2);
            if ((slopedSides[planeIndex] != 1 && slopedSides[planeIndex] != 2) || !side || !side->other)
                continue;
            glm::dvec2 farthest = side->from;
            for (const Side& sectorSide : m_geometry.topology().sides(side->sector))
                for (const glm::dvec2 corner : {sectorSide.from, sectorSide.to})
                    if (std::abs(leftOf(side->from, side->to, corner)) >
                        std::abs(leftOf(side->from, side->to, farthest)))
                        farthest = corner;
            const double otherHeight = nominalHeight(*side->other, planeIndex);
            setSlopeThrough(side->sector, planeIndex, {side->from, otherHeight}, {side->to, otherHeight},
                            {farthest, nominalHeight(side->sector, planeIndex)});
        }
    }

    void applyPlaneCopy(LinedefId line, const std::array<int, 5>& args) {
        const std::array sides{sideOf(m_map, line, false), sideOf(m_map, line, true)};
        for (std::size_t n = 0; n < 4; ++n)
            if (sides[n / 2])
                copyTagged(args[n], sides[n / 2]->sector, n % 2);
        for (const PlaneIndex planeIndex : {0U, 1U})
            if (const int direction = args[4] >> (2 * planeIndex) & 3;
                sides[0] && sides[1] && (direction == 1 || direction == 2))
                copy(sides[direction == 1 ? 0 : 1]->sector, sides[direction == 1 ? 1 : 0]->sector, planeIndex);
    }

    void readThing(const Thing& thing) {
        const auto planeIndex = static_cast<PlaneIndex>(thing.type & 1);
        const int kind = thing.type & ~1;
        if (kind == VertexHeight)
            m_thingHeights[planeIndex][thing.position] = thing.height;
        const auto sector = m_geometry.sectorAt(thing.position);
        if (!sector)
            return;
        const glm::dvec3 point(thing.position, heightAt(*sector, planeIndex, thing.position) + thing.height);
        if (kind == ToLine) {
            slopeToLines(thing.args[0], planeIndex, point);
        } else if (kind == ByAngle) {
            const double yaw = glm::radians(static_cast<double>(thing.angle));
            const double pitch = glm::radians(static_cast<double>(std::clamp(thing.args[0], 1, 179)));
            setSlope(*sector, planeIndex,
                     {std::cos(pitch) * std::cos(yaw), std::cos(pitch) * std::sin(yaw), std::sin(pitch)}, point);
        } else if (kind == Vavoom) {
            slopeVavoom(*sector, planeIndex, thing);
        }
    }

    void readCopyThing(const Thing& thing) {
        if (const auto sector = (thing.type & ~1) == CopyPlane ? m_geometry.sectorAt(thing.position) : std::nullopt)
            copyTagged(thing.args[0], *sector, static_cast<PlaneIndex>(thing.type & 1));
    }

    void readVertexHeights() {
        for (const VertexId id : m_map.vertices.ids())
            if (hasHeight(m_map.vertices[id]))
                m_dependencies.vertices.push_back(id);
        if (m_dependencies.vertices.empty() && m_thingHeights[0].empty() && m_thingHeights[1].empty())
            return;
        for (const SectorId sector : m_map.sectors.ids())
            if (m_geometry.topology().sides(sector).size() == 3)
                for (const PlaneIndex planeIndex : {0U, 1U})
                    slopeTriangle(sector, planeIndex);
    }

    std::map<SectorId, std::array<Slope, 2>> slopes;

private:
    double nominalHeight(SectorId sector, PlaneIndex planeIndex) {
        m_dependencies.sectors.push_back(sector);
        return planeIndex == 0 ? m_map.sectors[sector].floorHeight : m_map.sectors[sector].ceilingHeight;
    }

    [[nodiscard]] Slope slopeOf(SectorId sector, PlaneIndex planeIndex) const {
        const auto found = slopes.find(sector);
        return found == slopes.end() ? Slope{} : found->second[planeIndex];
    }

    double heightAt(SectorId sector, PlaneIndex planeIndex, glm::dvec2 point) {
        return nominalHeight(sector, planeIndex) + slopeOf(sector, planeIndex).at(point);
    }

    void setSlope(SectorId sector, PlaneIndex planeIndex, glm::dvec3 normal, glm::dvec3 point) {
        constexpr double maxHeight = 1e11;
        const double height = nominalHeight(sector, planeIndex);
        if (std::abs(normal.z) * maxGradient <= glm::length(glm::dvec2(normal)) || std::abs(point.z) > maxHeight)
            return;
        const glm::dvec2 gradient = 0.0 - glm::dvec2(normal) / normal.z;
        slopes[sector][planeIndex] = {gradient, point.z - height - glm::dot(gradient, glm::dvec2(point))};
    }

    void setSlopeThrough(SectorId sector, PlaneIndex planeIndex, glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) {
        setSlope(sector, planeIndex, glm::cross(b - a, c - a), a);
    }

    void copy(SectorId from, SectorId to, PlaneIndex planeIndex) {
        Slope slope = slopeOf(from, planeIndex);
        slope.base += nominalHeight(from, planeIndex) - nominalHeight(to, planeIndex);
        slopes[to][planeIndex] = slope;
    }

    void copyTagged(int tag, SectorId to, PlaneIndex planeIndex) {
        if (const auto sources = m_tags.sectors(tag); !sources.empty())
            copy(sources.front(), to, planeIndex);
    }

    void slopeToLines(int tag, PlaneIndex planeIndex, glm::dvec3 point) {
        for (const LinedefId line : m_tags.lines(tag)) {
            m_dependencies.linedefs.push_back(line);
            for (const bool isBack : {false, true})
                if (const auto side = sideOf(m_map, line, isBack);
                    side && leftOf(side->from, side->to, glm::dvec2(point)) < 0)
                    setSlopeThrough(side->sector, planeIndex,
                                    {side->from, heightAt(side->sector, planeIndex, side->from)},
                                    {side->to, heightAt(side->sector, planeIndex, side->to)}, point);
        }
    }

    /// Applies a Vavoom slope thing. The plane passes through the thing, whose height is absolute, and through the
    /// sector's first linedef whose first argument equals the thing's tag.
    void slopeVavoom(SectorId sector, PlaneIndex planeIndex, const Thing& thing) {
        for (const Side& side : m_geometry.topology().sides(sector)) {
            m_dependencies.linedefs.push_back(side.line);
            if (m_map.linedefs[side.line].args[0] == thing.tag) {
                const double height = nominalHeight(sector, planeIndex);
                setSlopeThrough(sector, planeIndex, {side.from, height}, {side.to, height},
                                {thing.position, thing.height});
                return;
            }
        }
    }

    void slopeTriangle(SectorId sector, PlaneIndex planeIndex) {
        std::array<glm::dvec2, 3> corners{};
        std::array<std::optional<double>, 3> heights;
        for (std::size_t n = 0; n < 3; ++n) {
            const Side& side = m_geometry.topology().sides(sector)[n];
            const Linedef& line = m_map.linedefs[side.line];
            corners[n] = side.from;
            heights[n] = field::number(m_map.vertices[{(side.isBack ? line.end : line.start).number()}].fields,
                                       heightKeys[planeIndex]);
            if (const auto found = m_thingHeights[planeIndex].find(side.from);
                !heights[n] && found != m_thingHeights[planeIndex].end())
                heights[n] = found->second;
        }
        if (!heights[0] && !heights[1] && !heights[2])
            return;
        const double sectorHeight = nominalHeight(sector, planeIndex);
        const auto corner = [&](std::size_t n) { return glm::dvec3(corners[n], heights[n].value_or(sectorHeight)); };
        setSlopeThrough(sector, planeIndex, corner(0), corner(1), corner(2));
    }

    const Map& m_map;
    const SectorGeometry& m_geometry;
    TagSearch& m_tags;
    ChangeSet& m_dependencies;
    /// The heights set by vertex height things, for the floor and for the ceiling.
    std::array<std::map<glm::dvec2, double, SweepOrder>, 2> m_thingHeights;
};

} // namespace

bool isSlopeThing(const Thing& thing) {
    return std::ranges::contains(std::array<int, 5>{Vavoom, VertexHeight, ToLine, ByAngle, CopyPlane}, thing.type & ~1);
}

bool hasPlaneEquation(const Sector& sector) {
    return field::find(sector.fields, equationKeysOf(false)[2]) || field::find(sector.fields, equationKeysOf(true)[2]);
}

bool hasHeight(const Vertex& vertex) {
    return field::find(vertex.fields, heightKeys[0]) || field::find(vertex.fields, heightKeys[1]);
}

std::map<SectorId, std::array<Slope, 2>> readSlopes(const Map& map, const SectorGeometry& geometry, TagSearch& tags,
                                                    ChangeSet& dependencies) {
    std::vector<LinedefId> lines = dependencies.linedefs;
    sortUnique(lines);
    SlopeReader reader(map, geometry, tags, dependencies);
    const auto applyLineEffects = [&](EffectKind kind, auto member) {
        for (const LinedefId line : lines)
            if (const auto effect = effectOf(map, map.linedefs[line]); effect && effect->kind == kind)
                (reader.*member)(line, effect->args);
    };
    for (const SectorId sector : map.sectors.ids())
        if (hasPlaneEquation(map.sectors[sector]))
            reader.readEquations(sector);
    applyLineEffects(EffectKind::PlaneAlign, &SlopeReader::applyPlaneAlign);
    for (const ThingId thing : dependencies.things)
        reader.readThing(map.things[thing]);
    for (const ThingId thing : dependencies.things)
        reader.readCopyThing(map.things[thing]);
    reader.readVertexHeights();
    applyLineEffects(EffectKind::PlaneCopy, &SlopeReader::applyPlaneCopy);
    return std::move(reader.slopes);
}

} // namespace wadwright
