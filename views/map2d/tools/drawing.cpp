#include "views/map2d/tools/drawing.h"

#include "core/scene/camera/start_camera.h"
#include "views/map2d/map2d_editor.h"

namespace wadwright {

QString positionText(const std::optional<glm::dvec2>& point) {
    return point ? unitsText(point->x) + ", " + unitsText(point->y) : Gesture::tr("Point at the 2D view");
}

void drawPath(Map2dEditor& editor, const std::vector<glm::dvec2>& points, Path path) {
    const bool wasEmpty = editor.document().map().sectors.size() == 0;
    const Result<Selection> made = drawLines(editor.document(), points, path, editor.defaults());
    if (!editor.succeeded(made, Gesture::tr("Cannot draw that")))
        return;
    if (editor.mode() == EditMode::Sectors)
        editor.select({.sectors = made->sectors});
    else
        editor.select({});
    if (!made->sectors.empty())
        editor.report(made->sectors.size() == 1 ? Gesture::tr("Made sector %1").arg(made->sectors.front().index)
                                                : Gesture::tr("Made %1 sectors").arg(made->sectors.size()));
    if (wasEmpty && !made->sectors.empty())
        editor.session().view().setCamera(startCameraOf(*editor.session().scene()));
}

} // namespace wadwright
