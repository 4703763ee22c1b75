#pragma once

#include "tests/support/scenes.h"
#include "views/map2d/map2d_editor.h"

namespace wadwright::test {

/// Opens a map in a session, and uses the 2D view's tools on it at one pixel per map unit.
struct ToolUser {
    explicit ToolUser(const Map& opened = DoorMap().builder.map);

    [[nodiscard]] Document& document() const { return *session.document(); }
    [[nodiscard]] const Map& map() const { return document().map(); }
    /// Returns the low and high corners of the sector at the point. It throws if there is none.
    [[nodiscard]] std::pair<glm::dvec2, glm::dvec2> extentOfSectorAt(glm::dvec2 point) const;

    void toggle(const QString& toolId);
    void click(glm::dvec2 point, Qt::MouseButton button = Qt::LeftButton);
    void drag(glm::dvec2 from, glm::dvec2 to, Qt::MouseButton button = Qt::LeftButton);

    MapSession session;
    Map2dEditor editor{session};
    QString status; ///< This is the last message for the status bar.
};

} // namespace wadwright::test
