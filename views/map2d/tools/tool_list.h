#pragma once

#include "views/map2d/tools/gesture.h"

#include <QKeySequence>

#include <functional>

namespace wadwright {

/// A tool of the 2D view: a command with a menu item, a key and a button beside the view, which starts a gesture.
///
/// To add one, write a file that defines its gesture and a function that returns this description, and register the
/// function in tool_list.cpp.
struct Map2dTool {
    /// The group decides the tool's submenu and its place among the buttons. A drawing tool's key works in the whole
    /// window, and a transform tool's only in the 2D view.
    enum class Group { Draw, Transform };

    QString id; ///< This is the action's id, under which the user's own key for it is stored.
    QString title;
    QKeySequence key;
    QString icon; ///< This is the name of a file in resources/icons.
    Group group = Group::Draw;
    /// Creates the gesture. If the tool cannot start, it reports the reason and returns null.
    std::function<std::unique_ptr<Gesture>(Map2dEditor&)> start;
};

[[nodiscard]] std::vector<Map2dTool> map2dTools();
[[nodiscard]] QStringList toolIdsIn(Map2dTool::Group group);

/// Turns the tool on, or off if it is already on.
void toggleTool(Map2dEditor& editor, const Map2dTool& tool);

} // namespace wadwright
