#include "core/edit/operations/geometry/draw_lines.h"

#include "core/edit/document/format_limits.h"
#include "core/edit/stitching/assign_faces.h"
#include "core/edit/stitching/create_sectors.h"

namespace wadwright {
namespace {

bool isClockwise(std::span<const glm::dvec2> points) {
    double twiceArea = 0;
    for (std::size_t i = 1; i < points.size(); ++i)
        twiceArea -= leftOf(points.front(), points[i - 1], points[i]);
    return twiceArea >= 0;
}

} // namespace

Result<Selection> drawLines(Document& document, std::vector<glm::dvec2> points, Path path,
                            const EditDefaults& defaults) {
    const Map& map = document.map();
    for (glm::dvec2& point : points) {
        point = roundedFor(map.format, point);
        if (const Result<> inRange = checkPoint(map.format, point); !inRange)
            return std::unexpected(inRange.error());
    }
    points.erase(std::ranges::unique(points).begin(), points.end());
    if (points.size() < 2)
        return fail("a line needs two different points");
    if (path == Path::Closed && points.front() != points.back())
        points.push_back(points.front());
    const bool closed = points.front() == points.back();
    if (closed && !isClockwise(points))
        std::ranges::reverse(points);

    Transaction edit(document, closed ? "Draw shape" : "Draw lines");
    SectorAssignment assignment(edit, defaults);
    Stitcher stitcher(assignment);
    OutlineChanges outlineChanges;
    VertexId from = stitcher.vertexAt(points.front());
    for (const glm::dvec2 point : points) {
        const VertexId to = stitcher.vertexAt(point);
        if (to == from)
            continue;
        const LinedefId line = edit.add(Linedef{.start = std::exchange(from, to), .end = to});
        stitcher.markLineForStitching(line, LineMotion::NewOrMoved, false);
        outlineChanges.recordNewPosition(map, line);
    }
    if (const Result<> split = stitcher.weldAndSplit(); !split)
        return std::unexpected(split.error());

    Selection created;
    std::vector<Edge> shape;
    for (const auto& [line, state] : stitcher.lines()) {
        if (state.motion == LineMotion::Unmoved)
            continue;
        created.linedefs.push_back(line);
        if (closed)
            shape.push_back(*edgeOf(map, {line}));
    }
    stitcher.mergeOverlaps();
    FaceFinder faces(edit.index());
    assignSectors(assignment, stitcher, outlineChanges, faces);
    created.sectors = createSectorsFromFaces(assignment, stitcher, faces, shape);
    return assignment.finish().and_then([&] { return edit.commit(filterExisting(map, created)); });
}

Result<VertexId> insertVertex(Document& document, glm::dvec2 point, const EditDefaults& defaults) {
    if (const Result<> inRange = checkPoint(document.map().format, roundedFor(document.map().format, point)); !inRange)
        return std::unexpected(inRange.error());
    Transaction edit(document, "Insert vertex");
    SectorAssignment assignment(edit, defaults);
    Stitcher stitcher(assignment);
    const VertexId vertex = stitcher.vertexAt(point);
    return stitchAndAssignSectors(assignment, stitcher, {})
        .and_then([&] { return assignment.finish(); })
        .and_then([&]() -> Result<VertexId> {
            if (!edit.map().vertices.contains(vertex))
                return fail("there is no room for a vertex here");
            return edit.commit(vertex);
        });
}

Result<VertexId> splitLineAt(Document& document, LinedefId line, glm::dvec2 point, const EditDefaults& defaults) {
    const auto edge = edgeOf(document.map(), {line});
    if (!edge || edge->from == edge->to)
        return fail("linedef {} has no length to split", line.index);
    // Nudge the point along the line. If it were exactly half a unit off the grid in both x and y, it would round to a
    // position just outside the stitch tolerance.
    return insertVertex(document, nearestOn(*edge, point) + 1e-7 * glm::normalize(edge->to - edge->from), defaults);
}

} // namespace wadwright
