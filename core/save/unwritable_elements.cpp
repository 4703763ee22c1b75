#include "core/save/unwritable_elements.h"

#include "core/base/text.h"

#include <algorithm>
#include <map>

namespace wadwright {
namespace {

/// Returns the lines that have no sidedefs, keyed by the coordinates of their ends.
std::multimap<std::array<double, 4>, LinedefId> sidelessLines(const Map& map) {
    const auto positionOf = [&](Ref<Vertex> end) {
        const auto vertex = map.vertices.resolve(end);
        return vertex ? map.vertices[*vertex].position : glm::dvec2();
    };
    std::multimap<std::array<double, 4>, LinedefId> found;
    for (const LinedefId id : map.linedefs.ids())
        if (const Linedef& line = map.linedefs[id]; line.front.isNone() && line.back.isNone())
            found.insert(
                {{positionOf(line.start).x, positionOf(line.start).y, positionOf(line.end).x, positionOf(line.end).y},
                 id});
    return found;
}

/// Returns whether each vertex is used by a line, indexed by vertex id.
std::vector<bool> verticesInUse(const Map& map) {
    std::vector<bool> isUsed(map.vertices.idLimit());
    for (const LinedefId id : map.linedefs.ids())
        for (const Ref<Vertex> end : {map.linedefs[id].start, map.linedefs[id].end})
            if (const auto vertex = map.vertices.resolve(end))
                isUsed[vertex->index] = true;
    return isUsed;
}

} // namespace

std::vector<std::string> removeUnwritableElements(Map& map, const Map& stored) {
    std::vector<std::string> omissions;
    const std::vector<bool> wasUsed = verticesInUse(map);

    auto voidLines = sidelessLines(map);
    const auto old = sidelessLines(stored);
    std::erase_if(voidLines, [&](const auto& line) { return old.contains(line.first); });
    for (const auto& [ends, id] : voidLines)
        map.linedefs.remove(id);
    if (!voidLines.empty()) {
        const auto [x1, y1, x2, y2] = voidLines.begin()->first;
        omissions.push_back(
            formatted("lines in the void that enclose no area would crash the game, and were left out of "
                      "the file: {} of them, such as the one from ({}, {}) to ({}, {})",
                      voidLines.size(), x1, y1, x2, y2));
    }
    if (map.format == MapFormat::Udmf)
        return omissions;

    // In a binary map, the vertices after the last one that a line uses belong to the nodes.
    const std::vector<bool> isUsed = verticesInUse(map);
    std::vector<glm::dvec2> unused;
    for (const VertexId id : map.vertices.ids()) {
        if (isUsed[id.index])
            unused.clear();
        else if (!wasUsed[id.index])
            unused.push_back(map.vertices[id].position);
    }
    if (!unused.empty())
        omissions.push_back(
            formatted("vertices that belong to no line cannot be stored in a binary map, and were left out "
                      "of the file: {} of them, such as the one at ({}, {})",
                      unused.size(), unused.front().x, unused.front().y));
    return omissions;
}

} // namespace wadwright
