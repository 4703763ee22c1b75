#pragma once

class QToolBar;

namespace wadwright {

class ActionRegistry;
class InspectorHistory;
class MapSession;

/// Creates the Design workspace's toolbar.
[[nodiscard]] QToolBar* makeDesignBar(const ActionRegistry& actions);
/// Creates the Inspect workspace's toolbar.
[[nodiscard]] QToolBar* makeInspectBar(const ActionRegistry& actions, MapSession& session);
/// Creates the toolbar that takes the place of the Inspect toolbar while a trace is open.
[[nodiscard]] QToolBar* makeTraceBar(const ActionRegistry& actions, const InspectorHistory& history);

} // namespace wadwright
