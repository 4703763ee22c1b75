#pragma once

class QToolBar;

namespace wadwright {

class ActionRegistry;
class LiveScene;

[[nodiscard]] QToolBar* makeToolBar(const ActionRegistry& actions, LiveScene& live);

} // namespace wadwright
