#pragma once

#include "core/base/error.h"
#include "core/edit/document.h"
#include "core/edit/edit_defaults.h"
#include "core/edit/selection.h"

namespace wadwright {

enum class Path { Open, Closed };

/// Draws lines through the points, joins them to all that they meet, and makes a sector of each area that they cut off
/// or enclose. A path that ends where it began is closed. Returns the new lines and the new sectors.
Result<Selection> drawLines(Document& document, std::vector<glm::dvec2> points, Path path,
                            const EditDefaults& defaults = {});

/// Splits the lines that pass the point. Returns the vertex that is there already, if any is.
Result<VertexId> insertVertex(Document& document, glm::dvec2 point, const EditDefaults& defaults = {});
/// At the line's nearest point to `beside`.
Result<VertexId> splitLineAt(Document& document, LinedefId line, glm::dvec2 beside, const EditDefaults& defaults = {});

} // namespace wadwright
