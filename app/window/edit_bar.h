#pragma once

class QWidget;

namespace wadwright {

class ActionRegistry;
class View2d;

/// Returns a new parent widget for the 2D view, with a narrow toolbar for modes, tools and the grid on its left.
[[nodiscard]] QWidget* withEditBar(View2d& view, const ActionRegistry& actions);

} // namespace wadwright
