#include "tests/gui/editor.h"

#include "views/panels/notice_bar.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QTabBar>
#include <QTableView>
#include <QTest>

namespace wadwright::test {
namespace {

constexpr int timeoutMs = 60'000;

void require(bool done, const char* what) {
    if (!done)
        throw std::runtime_error(std::string("timed out waiting for ") + what);
}

} // namespace

Editor::Editor(const QStringList& files, GraphicsApi api, const QStringList& iwadFolders, bool savesSettings,
               std::optional<Workspace> workspace)
    : window({.api = api, .savesSettings = savesSettings, .workspace = workspace}) {
    window.start({.files = files, .iwadFolders = iwadFolders});
    window.show();
    window.activateWindow();
    require(QTest::qWaitForWindowActive(&window, timeoutMs), "the window");
    waitUntilIdle();
}

void Editor::waitUntilIdle() {
    require(QTest::qWaitFor([this] { return window.isIdle(); }, timeoutMs), "the map to be drawn");
    QCoreApplication::processEvents();
}

QString Editor::cell(const QString& table, const QString& row, const QString& column) const {
    const QAbstractItemModel& model = *child<QTableView>(table).model();
    const QModelIndexList found = model.match(model.index(0, 0), Qt::DisplayRole, row, 1, Qt::MatchExactly);
    for (int section = 0; section < model.columnCount(); ++section)
        if (model.headerData(section, Qt::Horizontal) == column)
            return found.isEmpty() ? QString() : found.front().siblingAtColumn(section).data().toString();
    throw std::runtime_error("no column " + column.toStdString());
}

QString Editor::notice() const {
    return child<NoticeBar>().isVisible() ? text("notice.text") : QString();
}

QPoint Editor::pixelOf(glm::vec3 point) {
    const Camera& camera = window.session().view().camera();
    const glm::vec2 size(view3d().width(), view3d().height());
    const glm::vec4 clip = camera.clipFromEye(size.x / size.y) * glm::vec4(point - camera.position, 1);
    const glm::ivec2 pixel = size * (0.5F + glm::vec2(clip.x, -clip.y) / (2 * clip.w));
    return {pixel.x, pixel.y};
}

void Editor::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    window.activateWindow();
    require(QTest::qWaitForWindowActive(&window, timeoutMs), "the keyboard");
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

void Editor::chooseMenuItem(const QString& actionId) {
    QAction& action = child<QAction>(actionId);
    for (QAction* title : window.menuBar()->actions()) {
        QMenu* menu = QMenu::menuInAction(title);
        if (!menu->actions().contains(&action))
            continue;
        QTest::mouseClick(window.menuBar(), Qt::LeftButton, {}, window.menuBar()->actionGeometry(title).center());
        require(QTest::qWaitForWindowExposed(menu, timeoutMs), "the menu");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(&action).center());
        return;
    }
    throw std::runtime_error(actionId.toStdString() + " is in no menu");
}

void Editor::showTab(const QString& title) const {
    for (QTabBar* bar : window.findChildren<QTabBar*>())
        for (int tab = 0; tab < bar->count(); ++tab)
            if (bar->isVisible() && bar->tabText(tab) == title)
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
    QCoreApplication::processEvents();
}

void Editor::drop(const QStringList& files) {
    QMimeData data;
    data.setUrls(files | std::views::transform(&QUrl::fromLocalFile) | std::ranges::to<QList<QUrl>>());
    const QPoint at = view3d().mapTo(&window, view3d().rect().center());
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &enter);
    QDropEvent event(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &event);
    waitUntilIdle();
}

void Editor::click(const QString& button) const {
    auto& widget = child<QAbstractButton>(button);
    require(widget.isVisible() && widget.isEnabled(), "the button to be there");
    test::click(widget, widget.rect().center());
}

void Editor::click3d(glm::vec3 point, Qt::KeyboardModifiers modifiers) {
    test::click(view3d(), pixelOf(point), Qt::LeftButton, modifiers);
}

void Editor::typeIntoDialog(const QString& path) {
    auto& dialog = child<QFileDialog>();
    require(QTest::qWaitForWindowExposed(&dialog, timeoutMs), "the dialog");
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    // If a whole path is typed, the dialog may select one of its folders along the way and return that.
    dialog.setDirectory(QFileInfo(path).path());
    // Unless the field has keyboard focus, typing leaves the suggested file selected, and the dialog returns that file.
    dialog.activateWindow();
    name->setFocus();
    require(QTest::qWaitFor([name] { return name->hasFocus(); }, timeoutMs), "the dialog's keyboard");
    name->clear();
    QTest::keyClicks(name, QFileInfo(path).fileName());
    QTest::keyClick(name, Qt::Key_Return);
    require(QTest::qWaitFor([this] { return !window.findChild<QFileDialog*>(); }, timeoutMs), "the dialog to close");
    waitUntilIdle();
}

void click(QWidget& widget, QPointF at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(widget.window()->windowHandle(), button, modifiers, widget.mapTo(widget.window(), at).toPoint());
}

void pressKeyIn(QWidget& widget, Qt::Key key) {
    widget.setFocus();
    QTest::keyClick(&widget, key);
}

void doubleClick(QWidget& widget, QPointF at) {
    QTest::mouseDClick(widget.window()->windowHandle(), Qt::LeftButton, {},
                       widget.mapTo(widget.window(), at).toPoint());
}

void drag(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button) {
    QWindow* window = widget.window()->windowHandle();
    const auto inWindow = [&](QPoint point) { return widget.mapTo(widget.window(), point); };
    QTest::mousePress(window, button, {}, inWindow(from));
    QTest::mouseMove(window, inWindow((from + to) / 2));
    QTest::mouseMove(window, inWindow(to));
    QTest::mouseRelease(window, button, {}, inWindow(to));
}

void turnWheel(QWidget& widget, QPoint at, int notches, Qt::KeyboardModifiers modifiers) {
    QTest::wheelEvent(widget.window()->windowHandle(), widget.mapTo(widget.window(), at), {0, 120 * notches}, {},
                      modifiers);
}

QImage grabScreen(QWidget& widget) {
    QWidget& window = *widget.window();
    const auto grab = [&](QRect area) {
        return window.screen()->grabWindow(window.winId(), area.x(), area.y(), area.width(), area.height()).toImage();
    };
    // Frames reach the screen some time after they are drawn. So this paints a dot and waits for it to appear, which
    // shows that everything drawn earlier has appeared too.
    static int serial = 0;
    const QColor colour(1 + ++serial % 250, 2, 3);
    QCoreApplication::processEvents();
    QWidget dot(&window);
    dot.setGeometry(window.width() - 2, 0, 2, 2);
    dot.setPalette(QPalette(colour, colour));
    dot.setAutoFillBackground(true);
    dot.show();
    require(QTest::qWaitFor([&] { return grab(dot.geometry()).pixelColor(0, 0) == colour; }, timeoutMs), "the screen");
    return grab({widget.mapTo(&window, QPoint()), widget.size()});
}

int countPixels(const QImage& picture, QColor colour) {
    int count = 0;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            count += picture.pixel(x, y) == colour.rgb() ? 1 : 0;
    return count;
}

} // namespace wadwright::test
