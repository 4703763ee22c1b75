#include "core/edit/drawing.h"

#include "core/edit/dividing.h"
#include "core/edit/format_limits.h"
#include "core/edit/settling.h"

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
        if (const Result<> fits = checkPoint(map.format, point); !fits)
            return std::unexpected(fits.error());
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
    Remodelling remodelling(edit, defaults);
    Stitcher stitcher(remodelling);
    Sweep sweep;
    VertexId from = stitcher.vertexAt(points.front());
    for (const glm::dvec2 point : points) {
        const VertexId to = stitcher.vertexAt(point);
        if (to == from)
            continue;
        const LinedefId line = edit.add(Linedef{.start = std::exchange(from, to), .end = to});
        stitcher.takeLine(line, Shift::Carried, false);
        sweep.arrive(map, line);
    }
    if (const Result<> split = stitcher.split(); !split)
        return std::unexpected(split.error());

    Selection made;
    std::vector<Edge> shape;
    for (const auto& [line, state] : stitcher.lines()) {
        if (state.shift == Shift::Still)
            continue;
        made.linedefs.push_back(line);
        if (closed)
            shape.push_back(*edgeOf(map, {line}));
    }
    stitcher.mergeOverlaps();
    Faces faces(edit.index());
    settleSectors(remodelling, stitcher, sweep, faces);
    made.sectors = divideFaces(remodelling, stitcher, faces, shape);
    return remodelling.finish().and_then([&] { return edit.commit(stillIn(map, made)); });
}

Result<VertexId> insertVertex(Document& document, glm::dvec2 point, const EditDefaults& defaults) {
    if (const Result<> fits = checkPoint(document.map().format, roundedFor(document.map().format, point)); !fits)
        return std::unexpected(fits.error());
    Transaction edit(document, "Insert vertex");
    Remodelling remodelling(edit, defaults);
    Stitcher stitcher(remodelling);
    const VertexId vertex = stitcher.vertexAt(point);
    return stitchAndSettle(remodelling, stitcher, {})
        .and_then([&] { return remodelling.finish(); })
        .and_then([&]() -> Result<VertexId> {
            if (!edit.map().vertices.contains(vertex))
                return fail("there is no room for a vertex here");
            return edit.commit(vertex);
        });
}

Result<VertexId> splitLineAt(Document& document, LinedefId line, glm::dvec2 beside, const EditDefaults& defaults) {
    const auto edge = edgeOf(document.map(), {line});
    if (!edge || edge->from == edge->to)
        return fail("linedef {} has no length to split", line.index);
    // A point that is half a unit off in both x and y would round to just out of the line's reach.
    return insertVertex(document, nearestOn(*edge, beside) + 1e-7 * glm::normalize(edge->to - edge->from), defaults);
}

} // namespace wadwright
