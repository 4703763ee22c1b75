#pragma once

class QToolBar;

namespace wadwright {

class ActionRegistry;
class MapSession;

/// Creates the Design workspace's toolbar.
[[nodiscard]] QToolBar* makeDesignBar(const ActionRegistry& actions);
/// Creates the Inspect workspace's toolbar.
[[nodiscard]] QToolBar* makeInspectBar(const ActionRegistry& actions, MapSession& session);

} // namespace wadwright
