#include "core/archive/omissions.h"

#include "core/base/text.h"

#include <algorithm>
#include <map>

namespace wadwright {
namespace {

/// By the coordinates of their ends.
std::multimap<std::array<double, 4>, LinedefId> sidelessLines(const Map& map) {
    const auto at = [&](Ref<Vertex> end) {
        const auto vertex = map.vertices.resolve(end);
        return vertex ? map.vertices[*vertex].position : glm::dvec2();
    };
    std::multimap<std::array<double, 4>, LinedefId> found;
    for (const LinedefId id : map.linedefs.ids())
        if (const Linedef& line = map.linedefs[id]; line.front.isNone() && line.back.isNone())
            found.insert({{at(line.start).x, at(line.start).y, at(line.end).x, at(line.end).y}, id});
    return found;
}

/// By id.
std::vector<bool> verticesInUse(const Map& map) {
    std::vector<bool> isUsed(map.vertices.idLimit());
    for (const LinedefId id : map.linedefs.ids())
        for (const Ref<Vertex> end : {map.linedefs[id].start, map.linedefs[id].end})
            if (const auto vertex = map.vertices.resolve(end))
                isUsed[vertex->index] = true;
    return isUsed;
}

} // namespace

std::vector<std::string> leaveOutUnwritable(Map& map, const Map& stored) {
    std::vector<std::string> omissions;
    const std::vector<bool> wasUsed = verticesInUse(map);

    auto sketched = sidelessLines(map);
    const auto old = sidelessLines(stored);
    std::erase_if(sketched, [&](const auto& line) { return old.contains(line.first); });
    for (const auto& [ends, id] : sketched)
        map.linedefs.remove(id);
    if (!sketched.empty()) {
        const auto [x1, y1, x2, y2] = sketched.begin()->first;
        omissions.push_back(formatted("lines in the void that close no area would crash the game, and were left out of "
                                      "the file: {} of them, such as the one from ({}, {}) to ({}, {})",
                                      sketched.size(), x1, y1, x2, y2));
    }
    if (map.format == MapFormat::Udmf)
        return omissions;

    // What follows the last vertex that a line uses belongs to the nodes.
    const std::vector<bool> isUsed = verticesInUse(map);
    std::vector<glm::dvec2> loose;
    for (const VertexId id : map.vertices.ids()) {
        if (isUsed[id.index])
            loose.clear();
        else if (!wasUsed[id.index])
            loose.push_back(map.vertices[id].position);
    }
    if (!loose.empty())
        omissions.push_back(
            formatted("vertices that belong to no line have no place in a binary map, and were left out "
                      "of the file: {} of them, such as the one at ({}, {})",
                      loose.size(), loose.front().x, loose.front().y));
    return omissions;
}

} // namespace wadwright
