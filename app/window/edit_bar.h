#pragma once

class QWidget;

namespace wadwright {

class ActionRegistry;
class View2d;

/// A new parent for the view, with a slim bar of its modes, tools and grid on the left.
[[nodiscard]] QWidget* withEditBar(View2d& view, const ActionRegistry& actions);

} // namespace wadwright
