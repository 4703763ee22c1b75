#pragma once

#include "app/commands/action_registry.h"
#include "core/session/scene_loader.h"

class QDockWidget;
class QMainWindow;

namespace wadwright {

class BrowserDocks;
class DocumentController;
class InspectorDocks;
class IwadBar;
class KeyBindings;
class NoticeBar;
class TaskQueue;
class View2d;
class View3d;
class ViewArea;
class Workspaces;
struct Settings;

/// Holds the parts of the window that the commands act on.
struct CommandTargets {
    QMainWindow& window;
    MapSession& session;
    SceneLoader& loader;
    View2d& view2d;
    View3d& view3d;
    NoticeBar& notices;
    InspectorDocks& inspector;
    DocumentController& documentController;
    QList<QDockWidget*> docks;
    std::function<void(const QStringList&)> openFiles;
    std::function<void()> openNewWindow;
    ViewArea& views;
    Workspaces& workspaces;
    BrowserDocks& browsers;
    IwadBar& iwads;
    KeyBindings& keys;
    Settings& settings;
    TaskQueue& tasks;
};

/// Defines every command, and gives the window its menus and toolbars.
void addCommands(ActionRegistry& actions, const CommandTargets& targets);

} // namespace wadwright
