#include "tests/tools/tool_user.h"

#include "views/map2d/tools/tool_list.h"

namespace wadwright::test {

ToolUser::ToolUser(const Map& opened) {
    QObject::connect(&session, &MapSession::reported, &editor, [this](const QString& message) { status = message; });
    session.open(sceneOf(opened), std::make_unique<Document>(opened));
}

std::pair<glm::dvec2, glm::dvec2> ToolUser::extentOfSectorAt(glm::dvec2 point) const {
    const Box2 bounds = boundsOf(document().index(), {.sectors = {document().index().sectorAt(point).value()}});
    return {bounds.low, bounds.high};
}

void ToolUser::toggle(const QString& toolId) {
    const std::vector<Map2dTool> tools = map2dTools();
    const auto tool = std::ranges::find(tools, toolId, &Map2dTool::id);
    if (tool == tools.end())
        throw std::runtime_error("there is no tool " + toolId.toStdString());
    toggleTool(editor, *tool);
}

void ToolUser::click(glm::dvec2 point, Qt::MouseButton button) {
    drag(point, point, button);
}

void ToolUser::drag(glm::dvec2 from, glm::dvec2 to, Qt::MouseButton button) {
    editor.press(button, {.position = from});
    editor.move(Map2dPointer{.position = to});
    editor.release(button, {.position = to});
}

} // namespace wadwright::test
