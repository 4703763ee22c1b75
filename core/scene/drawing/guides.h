#pragma once

#include "core/scene/drawing/draw_list.h"

namespace wadwright {

/// Adds the guide lines of the 3D view: outlines of what is selected or hovered, lines from wrongly drawn instances to
/// their expected positions, the frozen culling frustum, and the ground grid and bounds of a trace that is displayed
/// without a level.
void addGuides(DrawList& list, const Scene& scene, const InspectorState& inspectorState, const ViewOptions& options,
               float aspect);

} // namespace wadwright
