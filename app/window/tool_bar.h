#pragma once

class QToolBar;

namespace wadwright {

class ActionRegistry;
class MapSession;

/// These create the toolbars of the Design and Inspect workspaces.
[[nodiscard]] QToolBar* makeDesignBar(const ActionRegistry& actions);
[[nodiscard]] QToolBar* makeInspectBar(const ActionRegistry& actions, MapSession& session);

} // namespace wadwright
