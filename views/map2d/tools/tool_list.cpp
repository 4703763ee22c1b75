#include "views/map2d/tools/tool_list.h"

#include "core/base/registration.h"
#include "views/map2d/map2d_editor.h"

namespace wadwright {

std::vector<Map2dTool> map2dTools() {
    std::vector<Map2dTool> tools;
    WADWRIGHT_REGISTER(tools, linesTool);
    WADWRIGHT_REGISTER(tools, rectangleTool);
    WADWRIGHT_REGISTER(tools, ellipseTool);
    WADWRIGHT_REGISTER(tools, transformTool);
    return tools;
}

QStringList toolIdsIn(Map2dTool::Group group) {
    QStringList ids;
    for (const Map2dTool& tool : map2dTools())
        if (tool.group == group)
            ids << tool.id;
    return ids;
}

void toggleTool(Map2dEditor& editor, const Map2dTool& tool) {
    if (editor.rejectsEdits())
        return;
    if (editor.toolId() == tool.id)
        editor.gesture()->appliesOnExit() ? editor.finish() : editor.cancel();
    else if (auto gesture = tool.start(editor))
        editor.begin(std::move(gesture));
}

} // namespace wadwright
