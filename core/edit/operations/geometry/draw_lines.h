#pragma once

#include "core/base/error.h"
#include "core/edit/document/document.h"
#include "core/edit/document/edit_defaults.h"
#include "core/edit/selection/selection.h"

namespace wadwright {

enum class Path { Open, Closed };

/// Draws lines through the points, stitches them to the geometry that they touch, and creates a sector for each area
/// that they split off or enclose. A path that ends at its first point counts as closed. Returns the new lines and
/// sectors.
Result<Selection> drawLines(Document& document, std::vector<glm::dvec2> points, Path path,
                            const EditDefaults& defaults = {});

/// Inserts a vertex and splits the lines that pass through it. If a vertex is already there, returns that vertex.
Result<VertexId> insertVertex(Document& document, glm::dvec2 point, const EditDefaults& defaults = {});
/// Splits the line at its closest point to `point`, and returns the vertex there.
Result<VertexId> splitLineAt(Document& document, LinedefId line, glm::dvec2 point, const EditDefaults& defaults = {});

} // namespace wadwright
