#include "tests/support/random_editor.h"

#include "core/edit/operations/geometry/copy.h"
#include "core/edit/operations/geometry/delete_and_dissolve.h"
#include "core/edit/operations/geometry/draw_lines.h"
#include "core/edit/operations/geometry/paste.h"
#include "core/edit/operations/geometry/shapes.h"

namespace wadwright::test {

Result<> RandomEditor::edit() {
    const auto discardValue = [](const auto& result) { return result.transform([](const auto&) {}); };
    m_centre = randomVertexPosition();
    const int kind = randomBelow(m_document.map().linedefs.size() < 8 ? 4 : 16);
    if (kind < 4)
        return discardValue(drawLines(m_document, randomPath(), kind < 3 ? Path::Closed : Path::Open));
    const Selection selection = randomSelection();
    if (kind < 9) {
        Drag drag(m_document, selection);
        return drag.preview(transform(selection)).and_then([&] { return drag.finish(); });
    }
    if (kind < 12)
        return discardValue(pasteMap(m_document, copySelection(m_document.index(), selection), transform(selection)));
    if (kind < 14)
        return deleteSelection(m_document, selection);
    if (kind < 15)
        return dissolveSelection(m_document, selection);
    return discardValue(splitLineAt(m_document, *m_document.index().nearestLine(m_centre), randomNearbyPoint()));
}

glm::dvec2 RandomEditor::randomVertexPosition() {
    const Elements<Vertex>& vertices = m_document.map().vertices;
    while (vertices.size() > 0)
        if (const auto vertex = vertices.find({static_cast<std::uint32_t>(m_random() % vertices.idLimit())}))
            return vertex->position;
    return {};
}

glm::dvec2 RandomEditor::randomNearbyPoint() {
    const glm::dvec2 point =
        m_centre + glm::dvec2{randomBelow(2 * m_radius) - m_radius, randomBelow(2 * m_radius) - m_radius};
    const auto vertex = m_document.index().nearestVertex(point, m_radius);
    const double grid = m_radius / 8.0;
    switch (randomBelow(3)) {
    case 0: return vertex ? m_document.map().vertices[*vertex].position : point;
    case 1: return glm::round(point / grid) * grid;
    default: return point;
    }
}

std::vector<glm::dvec2> RandomEditor::randomPath() {
    std::vector<glm::dvec2> points{randomNearbyPoint(), randomNearbyPoint()};
    if (points[0] == points[1])
        points[1] += m_radius;
    if (randomBelow(2) == 0)
        return randomBelow(4) == 0 ? ellipsePoints(points[0], points[1], 12) : rectanglePoints(points[0], points[1]);
    for (int more = randomBelow(4); more > 0; --more)
        points.push_back(randomNearbyPoint());
    return points;
}

Selection RandomEditor::randomSelection() {
    const MapIndex& index = m_document.index();
    const Box2 box = boxAround(Edge{m_centre, randomNearbyPoint()});
    switch (randomBelow(5)) {
    case 0: return {.vertices = {*index.nearestVertex(m_centre)}};
    case 1: return {.linedefs = {*index.nearestLine(randomNearbyPoint())}};
    case 2: return {.vertices = index.verticesIn(box), .things = index.thingsIn(box)};
    case 3: return {.linedefs = index.linesIn(box)};
    default:
        return {.sectors = {sectorOn(index.map(), {*index.nearestLine(randomNearbyPoint())}).value_or(SectorId{})}};
    }
}

Transform RandomEditor::transform(const Selection& selection) {
    const Box2 bounds = boundsOf(m_document.index(), selection);
    const glm::dvec2 centre = bounds.empty() ? m_centre : bounds.centre();
    switch (randomBelow(8)) {
    case 0: return Transform::rotate(centre, 15.0 * randomBelow(24));
    case 1: return Transform::mirrorEastWest(centre);
    case 2: return Transform::scale(centre, {0.3, 1.25});
    default: return Transform::move(randomNearbyPoint() - m_centre);
    }
}

} // namespace wadwright::test
