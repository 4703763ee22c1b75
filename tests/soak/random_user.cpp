#include "tests/soak/random_user.h"

#include "tests/support/files.h"
#include "tests/support/random_editor.h"
#include "tests/support/scenes.h"
#include "views/panels/notice_bar.h"

#include <QApplication>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QTabBar>
#include <QTest>

namespace wadwright::test {
namespace {

/// Closes any popup or modal dialog, choosing Discard where that is offered.
void dismissDialogs() {
    if (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
    QWidget* dialog = QApplication::activeModalWidget();
    const auto* box = qobject_cast<QMessageBox*>(dialog);
    if (box && box->button(QMessageBox::Discard))
        box->button(QMessageBox::Discard)->click();
    else if (dialog)
        dialog->close();
}

/// Opens every menu once, because a menu gets its native window when it first opens. Some menus rebuild their entries
/// each time, and delete their submenus.
void openEveryMenu(const QWidget& window) {
    const auto menus = window.findChildren<QMenu*>();
    for (const QPointer<QMenu>& menu : QList<QPointer<QMenu>>(menus.begin(), menus.end())) {
        if (menu) {
            menu->popup(window.geometry().center());
            QTest::qWait(10); // This lets the menu take the focus.
            menu->close();
        }
    }
}

} // namespace

RandomUser::RandomUser(Editor& editor, unsigned seed) : m_editor(editor), m_random(seed) {
    for (QAction* action : editor.window.findChildren<QAction*>(QRegularExpression(R"(^\w+\.\w+$)")))
        if (action->isCheckable() && !action->objectName().startsWith("thing."))
            m_options.emplace_back(action, action->isChecked());
}

void RandomUser::open(const QString& file, const std::string& map) {
    m_editor.window.start({.files = {file}, .map = map});
    waitForWindow();
    if (m_editor.scene().project()->files != QStringList{file} || m_editor.window.session().document()->canUndo())
        throw std::runtime_error("it did not open " + file.toStdString() + ' ' + map);
}

void RandomUser::fillCaches() {
    // Each IWAD gets an entry in Open Recent.
    open(freedoomIwad("freedoom1"));
    open(freedoomIwad("freedm"));
    open(freedoomIwad("freedoom2"), "MAP12");
    for (const char* command :
         {"batching.cull", "view.smooth", "view.palette", "view.smooth", "view.bright", "view.smooth", "view.palette",
          "view.smooth", "strategy.surface", "batching.tint", "level.restart", "level.restart"}) {
        triggerRandomAction({command});
        waitForWindow();
    }
    // The menu of locks is empty until it has been opened with a sector selected.
    triggerRandomAction({"mode.sectors"});
    m_editor.window.session().select({.elements = {.sectors = {SectorId(0)}}});
    triggerRandomAction({"edit.keyDoor"});
    waitForWindow();
    // The notice bar's label creates its text document when it shows its first notice.
    m_editor.window.findChild<NoticeBar*>()->post(NoticeBar::Severity::Error, {"A notice"});
    waitForWindow();
    resetWindow();
}

void RandomUser::openRandomMap() {
    const int choice = randomBelow(4);
    if (choice == 0) {
        open(demoWad);
        return;
    }
    const QString file = freedoomIwad(QStringList{"freedoom1", "freedoom2", "freedm"}.at(choice - 1));
    const std::vector<MapEntry> maps = mapsIn(unwrap(Wad::open(file)));
    open(file, maps[m_random() % maps.size()].name);
}

void RandomUser::doRandomAction() {
    switch (randomBelow(12)) {
    case 0:
    case 1: edit(); break;
    case 2:
    case 3: useMouse(m_editor.view2d()); break;
    case 4: useMouse(m_editor.view3d()); break;
    case 5: triggerRandomAction({"edit.undo", "edit.undo", "edit.redo"}); break;
    case 6: triggerRandomAction({"edit.*", "edit.*", "surface.*", "mode.*", "draw.*"}); break;
    case 7: triggerRandomAction({"strategy.*", "layout.*", "batching.*"}); break;
    case 8: triggerRandomAction({"spawn.*", "kill.*", "rooms.*"}); break;
    case 9: triggerRandomAction({"level.simulate", "level.*"}); break;
    case 10: triggerRandomAction({"view.*", "fill.*", "workspace.*", "timeline.*"}); break;
    default: showRandomTab();
    }
    waitForWindow();
}

void RandomUser::cancelAndDeselect() {
    for (int press = 0; press < 3; ++press)
        pressKeyIn(m_editor.view2d(), Qt::Key_Escape);
    m_editor.window.session().select({});
}

void RandomUser::resetWindow() {
    open(demoWad);
    for (const auto& [action, wasChecked] : m_options) {
        if (action->isChecked() != wasChecked && (wasChecked || !action->actionGroup())) {
            action->trigger();
            waitForWindow();
        }
    }
    open(demoWad);
    for (const char* workspace : {"workspace.design", "workspace.inspect"}) {
        for (const char* command : {workspace, "view.reset"}) {
            triggerRandomAction({command});
            waitForWindow();
        }
        for (const QString& title : tabTitles()) {
            if (tabTitles().contains(title))
                m_editor.showTab(title);
            waitForWindow();
        }
    }
    openEveryMenu(m_editor.window);
    m_editor.window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_editor.window))
        throw std::runtime_error("the window did not get the focus back");
    waitForWindow();
}

QPoint RandomUser::randomPointIn(const QWidget& view) {
    return {randomBelow(view.width()), randomBelow(view.height())};
}

void RandomUser::edit() {
    cancelAndDeselect();
    const MapSession& session = m_editor.window.session();
    // The edit may be refused.
    std::ignore = RandomEditor(*session.document(), static_cast<unsigned>(m_random()), 192).edit();
}

void RandomUser::useMouse(QWidget& view) {
    if (view.visibleRegion().isEmpty())
        return;
    const QPoint at = randomPointIn(view);
    const auto modifiers = randomBelow(4) == 0 ? Qt::ControlModifier : Qt::NoModifier;
    switch (randomBelow(5)) {
    case 0: drag(view, at, randomPointIn(view)); break;
    case 1: drag(view, at, randomPointIn(view), Qt::RightButton); break;
    case 2:
        turnWheel(view, at, std::array{-2, -1, 1, 2}.at(static_cast<std::size_t>(randomBelow(4))), modifiers);
        break;
    default: click(view, at, Qt::LeftButton, modifiers);
    }
}

void RandomUser::triggerRandomAction(const QStringList& patterns) {
    const QString& pattern = patterns.at(randomBelow(static_cast<int>(patterns.size())));
    const auto commands = m_editor.window.findChildren<QAction*>(QRegularExpression::fromWildcard(pattern));
    if (commands.isEmpty())
        throw std::runtime_error("the window has no " + pattern.toStdString());
    commands.at(randomBelow(static_cast<int>(commands.size())))->trigger();
}

QStringList RandomUser::tabTitles() const {
    QStringList titles;
    for (const QTabBar* bar : m_editor.window.findChildren<QTabBar*>())
        for (int tab = 0; bar->isVisible() && tab < bar->count(); ++tab)
            titles << bar->tabText(tab);
    return titles;
}

void RandomUser::showRandomTab() {
    if (const QStringList titles = tabTitles(); !titles.isEmpty())
        m_editor.showTab(titles.at(randomBelow(static_cast<int>(titles.size()))));
}

void RandomUser::waitForWindow() {
    constexpr int timeoutMs = 300'000;
    const auto isDone = [this] {
        const bool hasDrawn = m_editor.window.isIdle();
        const bool hasDialog = QApplication::activeModalWidget() || QApplication::activePopupWidget();
        dismissDialogs();
        return hasDrawn && !hasDialog;
    };
    QTest::qWait(10); // Views request their frames through a timer.
    if (!QTest::qWaitFor(isDone, timeoutMs))
        throw std::runtime_error("the window did not come to rest");
}

} // namespace wadwright::test
