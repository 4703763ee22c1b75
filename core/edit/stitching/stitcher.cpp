#include "core/edit/stitching/stitcher.h"

#include "core/edit/document/format_limits.h"
#include "core/edit/stitching/line_edits.h"

namespace wadwright {
namespace {

/// Snap rounding can only loop forever among pieces that are a few units long. Real edits split only a handful of such
/// pieces, so this limit stops the loop.
constexpr int maxVeryShortSplits = 20'000;
/// This tolerance accepts only points that lie exactly on a line, allowing for floating-point error.
constexpr double exactTolerance = 1e-9;

/// Returns true if the edge, between its ends, enters the square that extends `tolerance` from the point on each side.
bool passesNear(const Edge& edge, glm::dvec2 point, double tolerance) {
    const glm::dvec2 along = edge.to - edge.from;
    return std::abs(leftOf(edge.from, edge.to, point)) < tolerance * (std::abs(along.x) + std::abs(along.y)) &&
           glm::dot(point - edge.from, along) > 0 && glm::dot(point - edge.to, along) < 0;
}

bool endsAt(const Edge& edge, glm::dvec2 point) {
    return edge.from == point || edge.to == point;
}

} // namespace

Stitcher::LineState Stitcher::stateOf(LinedefId line) const {
    const auto entry = m_lines.find(line);
    return entry == m_lines.end() ? LineState{} : entry->second;
}

std::optional<VertexId> Stitcher::vertexNear(glm::dvec2 point) const {
    return m_edit.index().nearestVertex(point, stitchTolerance(m_edit.map().format));
}

VertexId Stitcher::vertexAt(glm::dvec2 point) {
    point = roundedFor(m_edit.map().format, point);
    const auto found = vertexNear(point);
    const VertexId vertex = found ? *found : m_edit.add(Vertex{.position = point});
    m_pendingVertices.push_back(vertex);
    return vertex;
}

void Stitcher::markVertexForStitching(VertexId vertex, bool rigid) {
    m_markedVertices[vertex] = rigid;
    m_pendingVertices.push_back(vertex);
}

void Stitcher::markLineForStitching(LinedefId line, LineMotion motion, bool rigid) {
    m_lines[line] = {motion, rigid, true};
    m_pendingLines.insert(line);
}

void Stitcher::weld(VertexId vertex) {
    const auto nearby = m_edit.index().verticesIn(boxAround(positionOf(vertex), stitchTolerance(m_edit.map().format)));
    auto kept = std::ranges::find_if(nearby, [&](VertexId other) { return !m_markedVertices.contains(other); });
    if (kept == nearby.end() && !m_markedVertices[vertex])
        kept = std::ranges::find_if(nearby, [&](VertexId other) { return other != vertex; });
    if (kept == nearby.end())
        return;
    // If the vertex belongs to a rigidly moved shape, its height passes to the vertex that replaces it. Any other
    // welded vertex loses its height.
    if (std::ranges::any_of(m_edit.index().linesAt(vertex), [&](LinedefId line) { return stateOf(line).rigid; }))
        inheritHeights(m_edit, *kept, vertex);
    for (const LinedefId line : m_edit.index().linesAt(vertex)) {
        replaceEnd(m_edit, line, vertex, *kept);
        if (const auto edge = edgeOf(m_edit.map(), {line}); edge && edge->from == edge->to)
            m_assignment.removeLine(line);
    }
    m_edit.remove(vertex);
    m_pendingVertices.push_back(*kept);
}

LinedefId Stitcher::splitAt(LinedefId line, VertexId atVertex) {
    const Edge edge = *edgeOf(m_edit.map(), {line});
    if (lengthOf(edge) < 16 * stitchTolerance(m_edit.map().format))
        ++m_veryShortSplitCount;
    LineState state = stateOf(line);
    if (!passesNear(edge, positionOf(atVertex), exactTolerance)) {
        // The split bends the line. Cache whether its sectors are well formed before that happens.
        state = {.motion = state.motion, .rigid = false, .isInNewPlace = true};
        for (const bool isBack : {false, true})
            m_outlines.isWellFormed(sectorOn(m_edit.map(), {line, isBack}));
    }
    m_linkedSplits.beforeSplit(line);
    const LinedefId secondHalf = splitLine(m_edit, line, atVertex, m_assignment.defaults());
    m_linkedSplits.afterSplit(line, secondHalf);
    m_lines[line] = m_lines[secondHalf] = state;
    if (state.isInNewPlace)
        m_pendingLines.insert({line, secondHalf});
    return secondHalf;
}

bool Stitcher::splitAtPoint(LinedefId line, glm::dvec2 point) {
    const VertexId vertex = vertexAt(point);
    if (endsAt(*edgeOf(m_edit.map(), {line}), positionOf(vertex)))
        return false;
    splitAt(line, vertex);
    return true;
}

void Stitcher::swapIds(LinedefId a, LinedefId b) {
    Linedef first = m_edit.map().linedefs[a];
    m_edit.set(a, m_edit.map().linedefs[b]);
    m_edit.set(b, std::move(first));
    std::swap(m_lines[a], m_lines[b]);
}

void Stitcher::splitLinesThrough(VertexId vertex, double tolerance) {
    const bool rigid = m_markedVertices.contains(vertex) && m_markedVertices[vertex];
    for (const LinedefId line : m_edit.index().linesNear(boxAround(positionOf(vertex), tolerance)))
        if (passesNear(*edgeOf(m_edit.map(), {line}), positionOf(vertex), tolerance) && !(rigid && stateOf(line).rigid))
            splitAt(line, vertex);
}

void Stitcher::splitAtIntersections(LinedefId line) {
    const Map& map = m_edit.map();
    const auto edge = edgeOf(map, {line});
    if (!edge)
        return;
    const double tolerance = stitchTolerance(map.format);
    const bool rigid = stateOf(line).rigid;

    std::vector<VertexId> verticesOnLine = m_edit.index().verticesIn(boxAround(*edge, tolerance));
    std::erase_if(verticesOnLine, [&](VertexId vertex) {
        return !passesNear(*edge, positionOf(vertex), tolerance) ||
               (rigid && m_markedVertices.contains(vertex) && m_markedVertices[vertex]);
    });
    // Find all intersections before splitting the line, so that their rounding errors do not accumulate.
    std::vector<VertexId> splitVertices = verticesOnLine;
    for (const LinedefId other : m_edit.index().linesNear(boxAround(*edge))) {
        const Edge otherEdge = *edgeOf(map, {other});
        const auto crossing = crossingOf(*edge, otherEdge);
        const auto isEnd = [&](VertexId vertex) { return endsAt(otherEdge, positionOf(vertex)); };
        if (!crossing || (rigid && stateOf(other).rigid) || std::ranges::any_of(verticesOnLine, isEnd))
            continue;
        splitVertices.push_back(vertexAt(*crossing));
        if (!isEnd(splitVertices.back()))
            splitAt(other, splitVertices.back());
    }

    std::ranges::sort(splitVertices, {}, [&](VertexId vertex) {
        return std::pair(glm::dot(positionOf(vertex) - edge->from, edge->to - edge->from), vertex);
    });
    for (const VertexId splitVertex : splitVertices)
        if (!endsAt(*edgeOf(map, {line}), positionOf(splitVertex)) && positionOf(splitVertex) != edge->from)
            line = splitAt(line, splitVertex);
    // One of these vertices may lie on another line without being part of it. That line must be split there too.
    for (const VertexId vertex : verticesOnLine)
        splitLinesThrough(vertex, exactTolerance);
}

Result<> Stitcher::weldAndSplit() {
    const Map& map = m_edit.map();
    for (const auto& [vertex, rigid] : m_markedVertices)
        weld(vertex);
    while (!m_pendingVertices.empty() || !m_pendingLines.empty()) {
        if (m_veryShortSplitCount > maxVeryShortSplits)
            return fail("too many lines meet here for the precision of the map's coordinates");
        if (m_pendingVertices.empty()) {
            splitAtIntersections(m_pendingLines.extract(m_pendingLines.begin()).value());
        } else {
            if (map.vertices.contains(m_pendingVertices.front()))
                splitLinesThrough(m_pendingVertices.front(), stitchTolerance(map.format));
            m_pendingVertices.pop_front();
        }
        // This waits for the edit's own splits, which may include the other ends. It can add more to stitch.
        if (m_pendingVertices.empty() && m_pendingLines.empty())
            if (Result<> split = m_linkedSplits.splitOtherEnds(std::bind_front(&Stitcher::splitAtPoint, this)); !split)
                return split;
    }
    return m_linkedSplits.relink(std::bind_front(&Stitcher::swapIds, this));
}

} // namespace wadwright
