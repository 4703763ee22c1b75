#pragma once

#include "tests/gui/editor.h"

namespace wadwright::test {

/// The window, worked through its 2D view. Points are in map units, and must be in view.
class Mapper : public Editor {
public:
    /// With the pointer in the 2D view.
    explicit Mapper(const QStringList& files, const QStringList& iwadFolders = {});

    [[nodiscard]] Document& document() { return *window.live().document(); }
    [[nodiscard]] const Map& map() { return document().map(); }
    [[nodiscard]] const Selection& selection() { return window.live().selection().elements; }
    [[nodiscard]] QString status() const { return text("status.text"); }
    [[nodiscard]] QStringList labels() const;
    [[nodiscard]] bool hasVertexAt(glm::dvec2 point);
    /// These two throw if there is none.
    [[nodiscard]] SectorId sectorAt(glm::dvec2 point);
    [[nodiscard]] LinedefId lineAt(glm::dvec2 point);
    /// Around its vertices.
    [[nodiscard]] std::pair<glm::dvec2, glm::dvec2> extentOf(SectorId sector);

    void pointAt(glm::dvec2 point, Qt::KeyboardModifiers modifiers = {});
    void hold(glm::dvec2 point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers = {});
    void letGo(glm::dvec2 point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers = {});
    void clickAt(glm::dvec2 point, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void dragFrom(glm::dvec2 from, glm::dvec2 to, Qt::MouseButton button = Qt::LeftButton,
                  Qt::KeyboardModifiers modifiers = {});
    void drawRectangle(glm::dvec2 corner, glm::dvec2 opposite);
    /// A button of the bar beside the view.
    void clickTool(const QString& actionId);
    /// Through the bar's menu.
    void chooseThing(int type);

private:
    [[nodiscard]] QPoint inWindow(glm::dvec2 point) const;
};

/// tests/support's DoorMap in a file: rooms from x = 0 to 256 and from 272 to 528, 128 deep, and a door between.
[[nodiscard]] QString doorMapFile();

} // namespace wadwright::test
