#pragma once

#include "core/edit/operations/transform/move_selection.h"

#include <random>

namespace wadwright::test {

/// Makes random geometry edits, both on and off the grid, and often exactly on existing vertices. Each edit stays
/// within about `radius` of a random vertex.
class RandomEditor {
public:
    RandomEditor(Document& document, unsigned seed, int radius)
        : m_document(document), m_random(seed), m_radius(radius) {}

    Result<> edit();

private:
    int randomBelow(int limit) { return static_cast<int>(m_random() % static_cast<unsigned>(limit)); }
    glm::dvec2 randomVertexPosition();
    glm::dvec2 randomNearbyPoint();
    std::vector<glm::dvec2> randomPath();
    Selection randomSelection();
    Transform transform(const Selection& selection);

    Document& m_document;
    std::mt19937 m_random;
    int m_radius;
    glm::dvec2 m_centre{};
};

} // namespace wadwright::test
