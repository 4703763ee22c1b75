#include "app/commands/command_list.h"
#include "core/edit/operations/surfaces/surface_edits.h"
#include "tests/gui/editor_2d.h"
#include "tests/gui/form_helpers.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/wad_builder.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QMenu>
#include <QStyleHints>
#include <QTextBrowser>
#include <QToolBar>

namespace wadwright::test {

/// Opens the window with the user's saved settings, as the program does at startup.
struct EditorWithSettings : Editor {
    explicit EditorWithSettings(const QStringList& files, GraphicsApi api = GraphicsApi::OpenGl)
        : Editor(files, api, {}, true, std::nullopt) {}

    [[nodiscard]] QDockWidget& dock(const QString& id) const { return child<QDockWidget>("dock." + id); }
    [[nodiscard]] QString keyOf(const QString& id) const { return child<QAction>(id).shortcut().toString(); }
    void pointInto(QWidget& view) const {
        QTest::mouseMove(view.window()->windowHandle(), view.mapTo(view.window(), view.rect().center()));
    }
};

class WorkspaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() {
        clearUserFiles();
        applyTheme();
    }

    void eachWorkspaceIsRememberedAsItWasLeft() {
        {
            EditorWithSettings editor({doorMapFile()});
            QVERIFY(editor.dock("textures").isVisible() && !editor.dock("instances").isVisible());
            QCOMPARE(editor.window.size(), QSize(1280, 800));
            QVERIFY(editor.view2d().width() > 380 && editor.view3d().width() > 380 && editor.view3d().height() > 480);
            editor.dock("maps").close();
            editor.press(Qt::Key_F2, Qt::ShiftModifier);
            QVERIFY(editor.dock("instances").isVisible() && !editor.dock("textures").isVisible() &&
                    !editor.dock("maps").isHidden());
            editor.dock("instances").close();
            QVERIFY(editor.window.close());
        }
        EditorWithSettings editor({});
        QVERIFY(editor.child<QAction>("workspace.inspect").isChecked() && !editor.dock("instances").isVisible());
        for (const Qt::KeyboardModifier modifier : {Qt::ShiftModifier, Qt::NoModifier}) {
            editor.press(Qt::Key_F2, modifier);
            editor.waitUntilIdle();
            auto& bar = editor.child<QToolBar>(modifier == Qt::NoModifier ? "toolbar.design" : "toolbar");
            QVERIFY(bar.widgetForAction(bar.actions().back())->isVisible());
        }
        QVERIFY(editor.dock("maps").isHidden());
        editor.chooseMenuItem("view.reset");
        QVERIFY(editor.dock("maps").isVisible());
    }

    void qMaximisesOneView() {
        EditorWithSettings editor({doorMapFile()});
        const int width = editor.view3d().width();
        editor.pointInto(editor.view3d());
        editor.pointInto(editor.view2d());
        editor.press(Qt::Key_Q);
        QTRY_VERIFY(!editor.view2d().isVisible() && editor.view3d().width() > 2 * width);
        QCOMPARE_GT(editor.window.session().view().camera().position.x, 250.0F);
        editor.press(Qt::Key_Q);
        QVERIFY(editor.view2d().isVisible() && !editor.view3d().isVisible());
        editor.press(Qt::Key_Q, Qt::ShiftModifier);
        QTRY_COMPARE(editor.view3d().width(), width);
    }

    void everyDockWorksFloatingAndDockedAgain() {
        for (const GraphicsApi api : {GraphicsApi::OpenGl, GraphicsApi::Vulkan}) {
            EditorWithSettings editor({doorMapFile()}, api);
            int floor = 0;
            for (QDockWidget* dock : editor.window.findChildren<QDockWidget*>()) {
                for (const bool floats : {true, false}) {
                    dock->setFloating(floats);
                    dock->show();
                    dock->raise();
                    QVERIFY(QTest::qWaitForWindowExposed(dock->window()));
                    QVERIFY(!dock->grab().isNull());
                    if (!dock->objectName().startsWith("dock.view"))
                        continue;
                    auto* view = dock->findChild<RhiView*>();
                    const QImage before = view->grabFramebuffer();
                    selectElements(editor, {.sectors = {{0}}});
                    QVERIFY(!before.isNull() && view->grabFramebuffer() != before);
                    dock->window()->activateWindow();
                    QVERIFY(QTest::qWaitForWindowActive(dock->window()));
                    // A shortcut of the main window must work while the view has focus.
                    view->setFocus();
                    QVERIFY(raiseSurfaces(documentOf(editor), {{0, SurfacePart::Floor}}, ++floor));
                    QTest::keyClick(dock->window()->windowHandle(), Qt::Key_Z, Qt::ControlModifier);
                    QVERIFY(!documentOf(editor).canUndo());
                    selectElements(editor, {});
                }
            }
            QCOMPARE(editor.notice(), "");
        }
    }

    void theKeysFollowThePointerIntoAFloatingView() {
        EditorWithSettings editor({doorMapFile()});
        auto& dock = editor.child<QDockWidget>("dock.view3d");
        dock.setFloating(true);
        dock.move(editor.window.frameGeometry().topRight() + QPoint(20, 0));
        QVERIFY(QTest::qWaitForWindowExposed(&dock));
        editor.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&editor.window));
        for (QWidget* view : std::array<QWidget*, 3>{&editor.view2d(), &editor.view3d(), &editor.view2d()}) {
            QCursor::setPos(view->mapToGlobal(view->rect().center()));
            QTRY_COMPARE(QApplication::focusWidget(), view);
        }
        QCursor::setPos(1900, 1190);
    }

    void menuMnemonicsOverrideTheViewsKeys() {
        EditorWithSettings editor({doorMapFile()});
        editor.press(Qt::Key_D, Qt::AltModifier);
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_G);
        QTRY_VERIFY(!QApplication::activePopupWidget());
        QVERIFY(editor.child<QAction>("camera.walk").isChecked());
    }

    void commandSearchRunsWhatIsTyped() {
        EditorWithSettings editor({doorMapFile()});
        selectElements(editor, {.sectors = {{2}}});
        editor.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        auto& search = editor.child<QLineEdit>("commands.search");
        auto& list = editor.child<CommandList>("commands.list");
        QCOMPARE_GT(list.topLevelItemCount(), 150);
        for (int row = 0; row < list.topLevelItemCount(); ++row)
            QVERIFY2(list.topLevelItem(row)->text(0).contains(" › "), qPrintable(list.topLevelItem(row)->text(0)));
        QTest::keyClicks(&search, "door make");
        QCOMPARE(list.current()->id, "edit.door");
        QTest::keyClick(&search, Qt::Key_Return);
        QTRY_COMPARE(documentOf(editor).map().sectors[{2}].ceilingHeight, 0);
    }

    void keysAreReboundAndKept() {
        {
            EditorWithSettings editor({doorMapFile()});
            editor.press(Qt::Key_F1);
            QVERIFY(editor.child<QTextBrowser>("keys.mouse").toPlainText().contains("Look around"));
            // Each preset gives every command its intended key.
            for (const int preset : {0, 1}) {
                editor.child<QComboBox>("keys.preset").setCurrentIndex(preset);
                QCOMPARE(editor.keyOf("camera.forward") + editor.keyOf("camera.right") +
                             editor.keyOf("surface.alignDown"),
                         preset == 0 ? "WD" : "EFShift+A");
            }
            editor.child<QLineEdit>("keys.search").setText("fit map");
            QTest::keyClick(&editor.child<QKeySequenceEdit>("keys.key"), Qt::Key_B);
            QTRY_VERIFY(editor.text("keys.note").contains("Taken from View › Full Brightness"));
            QVERIFY(editor.keyOf("view.bright").isEmpty() &&
                    editor.child<QAction>("view.fit").toolTip().endsWith("(B)"));
        }
        EditorWithSettings editor({doorMapFile()});
        QVERIFY(editor.keyOf("view.fit") == "B" && editor.keyOf("view.bright").isEmpty());
        editor.pointInto(editor.view3d());
        QTest::keyPress(editor.window.windowHandle(), Qt::Key_E);
        QTRY_VERIFY(editor.window.session().view().camera().position.x > 80);
        QTest::keyRelease(editor.window.windowHandle(), Qt::Key_E);
        QVERIFY(editor.text("status.text").contains("ESDF: fly"));
        editor.press(Qt::Key_F1);
        editor.child<QAbstractButton>("keys.resetAll").click();
        QCOMPARE(editor.keyOf("view.bright"), "B");
    }

    void theThemeFollowsTheSystemUnlessOneIsChosen() {
        EditorWithSettings editor({doorMapFile()});
        const auto iconLightness = [&] {
            return editor.child<QAction>("file.open").icon().pixmap(40).toImage().pixelColor(5, 20).lightness();
        };
        const auto isLight = [&] { return editor.window.grab().toImage().pixelColor(900, 10).lightness() > 128; };
        QVERIFY(!isLight() && iconLightness() > 128);
        Q_EMIT QGuiApplication::styleHints()->colorSchemeChanged(Qt::ColorScheme::Light);
        QTRY_VERIFY(isLight() && iconLightness() < 128);
        editor.chooseMenuItem("file.preferences");
        editor.child<QComboBox>("preferences.theme").setCurrentText("Dark");
        confirm(editor, editor.child<QDialog>());
        QTRY_VERIFY(!isLight());
        Q_EMIT QGuiApplication::styleHints()->colorSchemeChanged(Qt::ColorScheme::Light);
        QCoreApplication::processEvents();
        QVERIFY(!isLight() && Settings::load().preferences.theme == Theme::Dark);
    }

    void aFirstRunOffersToChooseAnIwad() {
        const QString iwad = testIwad().addMap(DoorMap().builder.map).write("elsewhere/mygame.wad");
        const QString pwad = WadBuilder().addMap(DoorMap().builder.map).write("alone.wad");
        {
            EditorWithSettings editor({});
            editor.click("iwad.choose");
            editor.typeIntoDialog(pwad);
            QVERIFY(editor.notice().contains("not a game's IWAD") && Settings::load().preferences.iwad.isEmpty());
            editor.click("iwad.choose");
            editor.typeIntoDialog(iwad);
            QVERIFY(editor.window.windowTitle().contains("mygame.wad") &&
                    !editor.child<QWidget>("iwad.bar").isVisible());
        }
        EditorWithSettings editor({pwad});
        QCOMPARE(editor.scene().project()->iwad, iwad);
        QMenu* recent = QMenu::menuInAction(&editor.child<QAction>("file.recent"));
        Q_EMIT recent->aboutToShow();
        QCOMPARE(recent->actions().size(), 2);
        QCOMPARE(recent->actions().front()->text(), "MAP01 – alone.wad");
        recent->actions().back()->trigger();
        editor.waitUntilIdle();
        QVERIFY(editor.window.windowTitle().contains("mygame.wad"));
    }
};

WADWRIGHT_TEST(WorkspaceTest);

} // namespace wadwright::test

#include "workspace_test.moc"
