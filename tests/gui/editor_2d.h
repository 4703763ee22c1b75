#pragma once

#include "tests/gui/editor.h"

namespace wadwright::test {

/// Drives the window through its 2D view. Points are in map units, and must be visible in the view.
class Editor2d : public Editor {
public:
    /// Opens the files and moves the mouse into the 2D view.
    explicit Editor2d(const QStringList& files, const QStringList& iwadFolders = {});

    [[nodiscard]] Document& document() { return *window.session().document(); }
    [[nodiscard]] const Map& map() { return document().map(); }
    [[nodiscard]] const Selection& selection() { return window.session().selection().elements; }
    [[nodiscard]] QString status() const { return text("status.text"); }
    [[nodiscard]] QStringList labels() const;
    [[nodiscard]] bool hasVertexAt(glm::dvec2 point);
    /// These two functions throw if there is no sector or line at the point.
    [[nodiscard]] SectorId sectorAt(glm::dvec2 point);
    [[nodiscard]] LinedefId lineAt(glm::dvec2 point);
    /// Returns the low and high corners of the sector's bounding box.
    [[nodiscard]] std::pair<glm::dvec2, glm::dvec2> extentOf(SectorId sector);

    void pointAt(glm::dvec2 point, Qt::KeyboardModifiers modifiers = {});
    void pressMouse(glm::dvec2 point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers = {});
    void releaseMouse(glm::dvec2 point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers = {});
    void clickAt(glm::dvec2 point, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void dragFrom(glm::dvec2 from, glm::dvec2 to, Qt::MouseButton button = Qt::LeftButton,
                  Qt::KeyboardModifiers modifiers = {});
    void drawRectangle(glm::dvec2 corner, glm::dvec2 opposite);
    /// Clicks a button of the toolbar beside the view.
    void clickTool(const QString& actionId);
    /// Chooses a thing type from the toolbar's menu.
    void chooseThing(int type);

private:
    [[nodiscard]] QPoint inWindow(glm::dvec2 point) const;
};

/// Writes `DoorMap` to a WAD and returns the path. Its rooms reach from x = 0 to 256 and from 272 to 528, are 128 deep,
/// and have a door between them.
[[nodiscard]] QString doorMapFile();

} // namespace wadwright::test
