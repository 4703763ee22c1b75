#include "tests/gui/editor_2d.h"

#include "tests/gui/painted.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"
#include "views/map2d/map2d_labels.h"

#include <QApplication>
#include <QMenu>
#include <QTest>
#include <QToolBar>

namespace wadwright::test {

Editor2d::Editor2d(const QStringList& files, const QStringList& iwadFolders)
    : Editor(files, GraphicsApi::OpenGl, iwadFolders) {
    QTest::mouseMove(window.windowHandle(), view3d().mapTo(&window, QPoint(9, 9)));
    pointAt(view2d().toMap({9, 9}));
}

QStringList Editor2d::labels() const {
    return paintedBy(child<Map2dLabels>()).texts;
}

bool Editor2d::hasVertexAt(glm::dvec2 point) {
    return document().index().nearestVertex(point, 0.01).has_value();
}

SectorId Editor2d::sectorAt(glm::dvec2 point) {
    return document().index().sectorAt(point).value();
}

LinedefId Editor2d::lineAt(glm::dvec2 point) {
    return document().index().nearestLine(point, 1).value();
}

std::pair<glm::dvec2, glm::dvec2> Editor2d::extentOf(SectorId sector) {
    const Box2 bounds = boundsOf(document().index(), {.sectors = {sector}});
    return {bounds.low, bounds.high};
}

QPoint Editor2d::inWindow(glm::dvec2 point) const {
    const QPoint pixel = view2d().fromMap(point).toPoint();
    if (!view2d().rect().contains(pixel))
        throw std::runtime_error(formatted("{}, {} is out of view", point.x, point.y));
    return view2d().mapTo(&window, pixel);
}

void Editor2d::pointAt(glm::dvec2 point, Qt::KeyboardModifiers modifiers) {
    QTest::mouseEvent(QTest::MouseMove, window.windowHandle(), Qt::NoButton, modifiers, inWindow(point));
}

void Editor2d::pressMouse(glm::dvec2 point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    pointAt(point, modifiers);
    QTest::mousePress(window.windowHandle(), button, modifiers, inWindow(point));
}

void Editor2d::releaseMouse(glm::dvec2 point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    pointAt(point, modifiers);
    QTest::mouseRelease(window.windowHandle(), button, modifiers, inWindow(point));
}

void Editor2d::clickAt(glm::dvec2 point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    dragFrom(point, point, button, modifiers);
}

void Editor2d::dragFrom(glm::dvec2 from, glm::dvec2 to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    pressMouse(from, button, modifiers);
    pointAt((from + to) / 2.0, modifiers);
    releaseMouse(to, button, modifiers);
}

void Editor2d::drawRectangle(glm::dvec2 corner, glm::dvec2 opposite) {
    press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
    dragFrom(corner, opposite);
}

void Editor2d::clickTool(const QString& actionId) {
    QWidget* button = child<QToolBar>("editBar").widgetForAction(&child<QAction>(actionId));
    if (!button || !button->isVisible())
        throw std::runtime_error("the bar does not show " + actionId.toStdString());
    QTest::mouseMove(window.windowHandle(), button->mapTo(&window, button->rect().center()));
    test::click(*button, button->rect().center());
}

void Editor2d::chooseThing(int type) {
    clickTool("edit.thing.button");
    QMenu* menu = QMenu::menuInAction(&child<QAction>("edit.thing"));
    QAction& thing = child<QAction>(QString("thing.%1").arg(type));
    auto* category = qobject_cast<QMenu*>(thing.parent());
    for (const auto& [list, item] : {std::pair{menu, category->menuAction()}, std::pair{category, &thing}}) {
        if (!QTest::qWaitFor([shown = list] { return shown->isVisible(); }) || !QTest::qWaitForWindowExposed(list))
            throw std::runtime_error("the menu of things does not open");
        QTest::mouseClick(list, Qt::LeftButton, {}, list->actionGeometry(item).center());
    }
}

QString doorMapFile() {
    return testIwad().addMap(DoorMap().builder.map).write("mapping.wad");
}

} // namespace wadwright::test
