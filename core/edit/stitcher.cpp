#include "core/edit/stitcher.h"

#include "core/edit/format_limits.h"
#include "core/edit/line_edits.h"

namespace wadwright {
namespace {

/// Rounding could only go on for ever among pieces of a few units. Real edits cut a handful of those.
constexpr int mostTinyCuts = 20'000;
/// A reach that takes in only what lies on a line, but for the error of floating point.
constexpr double exactReach = 1e-9;

/// Between its ends, the edge enters the square that reaches this far from the point.
bool passes(const Edge& edge, glm::dvec2 point, double reach) {
    const glm::dvec2 along = edge.to - edge.from;
    return std::abs(leftOf(edge.from, edge.to, point)) < reach * (std::abs(along.x) + std::abs(along.y)) &&
           glm::dot(point - edge.from, along) > 0 && glm::dot(point - edge.to, along) < 0;
}

bool endsAt(const Edge& edge, glm::dvec2 point) {
    return edge.from == point || edge.to == point;
}

} // namespace

Stitcher::Line Stitcher::stateOf(LinedefId line) const {
    const auto known = m_lines.find(line);
    return known == m_lines.end() ? Line{} : known->second;
}

std::optional<VertexId> Stitcher::vertexNear(glm::dvec2 point) const {
    return m_edit.index().nearestVertex(point, stitchReach(m_edit.map().format));
}

VertexId Stitcher::vertexAt(glm::dvec2 point) {
    point = roundedFor(m_edit.map().format, point);
    const auto found = vertexNear(point);
    const VertexId vertex = found ? *found : m_edit.add(Vertex{.position = point});
    m_verticesToDo.push_back(vertex);
    return vertex;
}

void Stitcher::takeVertex(VertexId vertex, bool rigid) {
    m_taken[vertex] = rigid;
    m_verticesToDo.push_back(vertex);
}

void Stitcher::takeLine(LinedefId line, Shift shift, bool rigid) {
    m_lines[line] = {shift, rigid, true};
    m_linesToDo.insert(line);
}

void Stitcher::weld(VertexId vertex) {
    const auto nearby = m_edit.index().verticesIn(boxAround(placeOf(vertex), stitchReach(m_edit.map().format)));
    auto kept = std::ranges::find_if(nearby, [&](VertexId other) { return !m_taken.contains(other); });
    if (kept == nearby.end() && !m_taken[vertex])
        kept = std::ranges::find_if(nearby, [&](VertexId other) { return other != vertex; });
    if (kept == nearby.end())
        return;
    // The corner of a shape that arrives whole keeps its height. A vertex that is merely merged away does not.
    if (std::ranges::any_of(m_edit.index().linesAt(vertex), [&](LinedefId line) { return stateOf(line).rigid; }))
        inheritHeights(m_edit, *kept, vertex);
    for (const LinedefId line : m_edit.index().linesAt(vertex)) {
        replaceEnd(m_edit, line, vertex, *kept);
        if (const auto edge = edgeOf(m_edit.map(), {line}); edge && edge->from == edge->to)
            m_remodelling.removeLine(line);
    }
    m_edit.remove(vertex);
    m_verticesToDo.push_back(*kept);
}

LinedefId Stitcher::cut(LinedefId line, VertexId at) {
    const Edge edge = *edgeOf(m_edit.map(), {line});
    if (lengthOf(edge) < 16 * stitchReach(m_edit.map().format))
        ++m_tinyCuts;
    Line state = stateOf(line);
    if (!passes(edge, placeOf(at), exactReach)) {
        state = {.shift = state.shift, .rigid = false, .dirty = true};
        for (const bool isBack : {false, true})
            m_outlines.isRegular(sectorOn(m_edit.map(), {line, isBack}));
    }
    const LinedefId rest = splitLine(m_edit, line, at, m_remodelling.defaults());
    m_lines[line] = m_lines[rest] = state;
    if (state.dirty)
        m_linesToDo.insert({line, rest});
    return rest;
}

void Stitcher::splitLinesThrough(VertexId vertex, double reach) {
    const bool rigid = m_taken.contains(vertex) && m_taken[vertex];
    for (const LinedefId line : m_edit.index().linesNear(boxAround(placeOf(vertex), reach)))
        if (passes(*edgeOf(m_edit.map(), {line}), placeOf(vertex), reach) && !(rigid && stateOf(line).rigid))
            cut(line, vertex);
}

void Stitcher::splitWhereMet(LinedefId line) {
    const Map& map = m_edit.map();
    const auto edge = edgeOf(map, {line});
    if (!edge)
        return;
    const double reach = stitchReach(map.format);
    const bool rigid = stateOf(line).rigid;

    std::vector<VertexId> passed = m_edit.index().verticesIn(boxAround(*edge, reach));
    std::erase_if(passed, [&](VertexId vertex) {
        return !passes(*edge, placeOf(vertex), reach) || (rigid && m_taken.contains(vertex) && m_taken[vertex]);
    });
    // All crossings are found on the line as it is, so that their roundings do not add up.
    std::vector<VertexId> stops = passed;
    for (const LinedefId other : m_edit.index().linesNear(boxAround(*edge))) {
        const Edge otherEdge = *edgeOf(map, {other});
        const auto crossing = crossingOf(*edge, otherEdge);
        const auto isEnd = [&](VertexId vertex) { return endsAt(otherEdge, placeOf(vertex)); };
        if (!crossing || (rigid && stateOf(other).rigid) || std::ranges::any_of(passed, isEnd))
            continue;
        stops.push_back(vertexAt(*crossing));
        if (!isEnd(stops.back()))
            cut(other, stops.back());
    }

    std::ranges::sort(stops, {}, [&](VertexId vertex) {
        return std::pair(glm::dot(placeOf(vertex) - edge->from, edge->to - edge->from), vertex);
    });
    for (const VertexId stop : stops)
        if (!endsAt(*edgeOf(map, {line}), placeOf(stop)) && placeOf(stop) != edge->from)
            line = cut(line, stop);
    // One of them may lie on a line that it is no part of, which is crossed there.
    for (const VertexId vertex : passed)
        splitLinesThrough(vertex, exactReach);
}

Result<> Stitcher::split() {
    const Map& map = m_edit.map();
    for (const auto& [vertex, rigid] : m_taken)
        weld(vertex);
    while (!m_verticesToDo.empty() || !m_linesToDo.empty()) {
        if (m_tinyCuts > mostTinyCuts)
            return fail("too many lines meet here for the precision of the map's coordinates");
        if (m_verticesToDo.empty()) {
            splitWhereMet(m_linesToDo.extract(m_linesToDo.begin()).value());
            continue;
        }
        if (map.vertices.contains(m_verticesToDo.front()))
            splitLinesThrough(m_verticesToDo.front(), stitchReach(map.format));
        m_verticesToDo.pop_front();
    }
    return {};
}

} // namespace wadwright
