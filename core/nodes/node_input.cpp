#include "core/nodes/node_input.h"

#include "core/map/dialect.h"
#include "core/map/udmf/udmf_reader.h"
#include "core/map/udmf/udmf_writer.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <map>

namespace wadwright {
namespace {

// The builder avoids splitting the places that polyobjects move to. These are Hexen's and ZDoom's anchors and start
// spots, and the two specials that mark a polyobject's lines.
constexpr std::array polyobjectThings{3000, 3001, 3002, 9300, 9301, 9302, 9303};
constexpr std::array polyobjectSpecials{1, 5};

bool hasLength(const Map& map, const Linedef& line) {
    const auto start = map.vertices.resolve(line.start);
    const auto end = map.vertices.resolve(line.end);
    // The builder calculates in 16.16 fixed point.
    const auto toFixedPoint = [&](VertexId id) { return glm::round(map.vertices[id].position * 65536.0); };
    return start && end && toFixedPoint(*start) != toFixedPoint(*end);
}

/// The ids of `map` must equal the indices in its file.
Result<NodeInput> inputOf(const Map& map) {
    NodeInput input;
    Map copy = emptyMap({}, {map.format, "zdoom"});
    for (const VertexId id : map.vertices.ids()) {
        input.vertices.push_back(map.vertices[id].position);
        copy.vertices.add({.position = input.vertices.back()});
    }
    while (copy.sectors.size() < map.sectors.size())
        copy.sectors.add({});

    // ZDBSP finds a seg's side from its sidedef, so a front side must never share a sidedef with a back side.
    using SidedefBySector = std::map<SectorId, SidedefId>;
    SidedefBySector fronts;
    SidedefBySector backs;
    const auto blankSidedefFor = [&](Ref<Sidedef> ref, SidedefBySector& sidedefBySector) -> Ref<Sidedef> {
        const auto sector = ref.id().and_then([&](SidedefId side) { return map.sidedefs[side].sector.id(); });
        if (!sector)
            return {};
        if (!sidedefBySector.contains(*sector))
            sidedefBySector[*sector] = copy.sidedefs.add({.sector = *sector});
        return sidedefBySector[*sector];
    };

    const bool isHexenStyle = hasHexenSpecials(map);
    for (const LinedefId id : map.linedefs.ids()) {
        const Linedef& line = map.linedefs[id];
        input.lineEnds.insert(input.lineEnds.end(), {line.start, line.end});
        Linedef strippedLine{line.start, line.end, blankSidedefFor(line.front, fronts),
                             blankSidedefFor(line.back, backs)};
        if (!hasLength(map, line) || (strippedLine.front.isNone() && strippedLine.back.isNone()))
            continue;
        strippedLine.flags.set(LineFlag::TwoSided, line.flags.has(LineFlag::TwoSided));
        if (isHexenStyle && std::ranges::contains(polyobjectSpecials, line.special)) {
            strippedLine.special = line.special;
            strippedLine.args = line.args;
        }
        copy.linedefs.add(strippedLine);
        input.mapLineNumbers.push_back(id.index);
    }
    const auto isPolyobjectLine = [&](LinedefId id) { return copy.linedefs[id].special != 0; };
    if (std::ranges::any_of(copy.linedefs.ids(), isPolyobjectLine))
        for (const ThingId id : map.things.ids())
            if (const Thing& thing = map.things[id]; std::ranges::contains(polyobjectThings, thing.type))
                copy.things.add({.position = thing.position, .angle = thing.angle, .type = thing.type});

    if (map.format == MapFormat::Udmf)
        return writeUdmfMap(copy).transform([&](std::string text) {
            input.copy.format = map.format;
            input.text = std::move(text);
            return std::move(input);
        });
    return writeBinaryMap(copy).transform([&](WrittenMap written) {
        input.copy = std::move(written);
        return std::move(input);
    });
}

} // namespace

bool NodeInput::isPointOnLine(std::uint32_t mapLine, glm::dvec2 point) const {
    constexpr double maxDistance = 2;
    const std::size_t first = std::size_t{2} * mapLine;
    const glm::dvec2 from = vertices[lineEnds[first].number()];
    const glm::dvec2 along = vertices[lineEnds[first + 1].number()] - from;
    const double fraction = std::clamp(glm::dot(point - from, along) / glm::dot(along, along), 0.0, 1.0);
    return glm::distance(point - from, along * fraction) <= maxDistance;
}

Result<NodeInput> nodeInputOf(const BinaryLumps& lumps, MapFormat format) {
    return readBinaryMap(lumps, format).and_then(inputOf);
}

Result<NodeInput> nodeInputOf(std::string_view textMap) {
    return readUdmfMap(textMap).and_then(inputOf);
}

} // namespace wadwright
