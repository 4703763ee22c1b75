#pragma once

#include "app/window/action_registry.h"
#include "app/window/scene_loader.h"

class QDockWidget;
class QMainWindow;

namespace wadwright {

class EditingDesk;
class InspectorDocks;
class NoticeBar;
class View2d;
class View3d;

/// What the commands act on.
struct CommandTargets {
    QMainWindow& window;
    LiveScene& live;
    SceneLoader& loader;
    View2d& view2d;
    View3d& view3d;
    NoticeBar& notices;
    InspectorDocks& inspector;
    EditingDesk& desk;
    QList<QDockWidget*> docks;
    std::function<void(const QStringList&)> openFiles;
    std::function<void()> resetLayout;
};

/// Defines every command, and gives the window its menus and toolbar.
void addCommands(ActionRegistry& actions, const CommandTargets& targets);

} // namespace wadwright
