#pragma once

#include "app/window/main_window.h"
#include "views/map2d/view_2d.h"
#include "views/view3d/view_3d.h"

#include <QLabel>

namespace wadwright::test {

/// Opens the real main window, waits until its map is drawn, and drives it with simulated input. Its functions throw if
/// a widget is not found or a wait times out.
class Editor {
public:
    explicit Editor(const QStringList& files, GraphicsApi api = GraphicsApi::OpenGl,
                    const QStringList& iwadFolders = {}, bool savesSettings = false,
                    std::optional<Workspace> workspace = Workspace::Inspect);

    template <class Widget>
    [[nodiscard]] Widget& child(const QString& name = {}) const {
        auto* found = window.findChild<Widget*>(name);
        if (!found)
            throw std::runtime_error("the window has no " + name.toStdString());
        return *found;
    }

    [[nodiscard]] const Scene& scene() { return *window.session().scene(); }
    [[nodiscard]] View2d& view2d() const { return child<View2d>(); }
    [[nodiscard]] View3d& view3d() const { return child<View3d>(); }
    [[nodiscard]] QString text(const QString& label) const { return child<QLabel>(label).text(); }
    /// Returns the text of the cell in the row that starts with `row`, under the header `column`. Returns an empty
    /// string if there is no such row.
    [[nodiscard]] QString cell(const QString& table, const QString& row, const QString& column) const;
    /// Returns the notice bar's text, or an empty string while the bar is hidden.
    [[nodiscard]] QString notice() const;
    /// Returns the pixel of the 3D view at which a point of the level appears.
    [[nodiscard]] QPoint pixelOf(glm::vec3 point);

    /// Waits until nothing is loading and the views have been drawn.
    void waitUntilIdle();
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Opens the menu with the mouse and clicks the item.
    void chooseMenuItem(const QString& actionId);
    void showTab(const QString& title) const;
    void drop(const QStringList& files);
    /// Clicks the button with this object name.
    void click(const QString& button) const;
    void click3d(glm::vec3 point, Qt::KeyboardModifiers modifiers = {});
    /// Types the path into the open file dialog and accepts it.
    void typeIntoDialog(const QString& path);

    MainWindow window;
};

void drag(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);
/// Sends the click through the window, in the same way as a real mouse click.
void click(QWidget& widget, QPointF at, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
/// Gives the widget keyboard focus, as a user would have to, and presses the key.
void pressKeyIn(QWidget& widget, Qt::Key key);
void doubleClick(QWidget& widget, QPointF at);
void turnWheel(QWidget& widget, QPoint at, int notches, Qt::KeyboardModifiers modifiers = {});
/// Returns a screenshot of the widget, taken after all pending frames have been composited.
[[nodiscard]] QImage grabScreen(QWidget& widget);
[[nodiscard]] int countPixels(const QImage& picture, QColor colour);

} // namespace wadwright::test
