#include "app/docks/docks.h"
#include "tests/gui/editor.h"
#include "tests/gui/editor_2d.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "views/models/model_preview.h"

#include <QDockWidget>

namespace wadwright::test {

/// A floating dock has its own QRhi, so its view may outlive one QRhi and be destroyed before another. A mistake there
/// reads freed memory inside Qt, which is why CTest runs these tests with freed memory overwritten.
class FloatingDocksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWindowClosesWhereverAViewWasLeft_data() {
        QTest::addColumn<GraphicsApi>("api");
        QTest::addColumn<QString>("steps");
        for (const char* steps :
             {"float", "float close", "float hide dock", "hide float dock show", "float hide dock float show",
              "float dock float", "float close show dock", "hide float dock float dock"}) {
            QTest::addRow("OpenGL: %s", steps) << GraphicsApi::OpenGl << steps;
            QTest::addRow("Vulkan: %s", steps) << GraphicsApi::Vulkan << steps;
        }
    }

    void theWindowClosesWhereverAViewWasLeft() {
        QFETCH(const GraphicsApi, api);
        QFETCH(const QString, steps);
        Editor editor({doorMapFile()}, api);
        auto& dock = editor.child<QDockWidget>("dock.view3d");
        dock.setFeatures(dock.features() | QDockWidget::DockWidgetClosable);
        for (const QString& step : steps.split(' ')) {
            if (step == "float" || step == "dock")
                dock.setFloating(step == "float");
            else if (step == "close")
                QVERIFY(dock.close());
            else
                dock.setVisible(step == "show");
            if (dock.isVisible()) {
                QVERIFY(QTest::qWaitForWindowExposed(dock.window()));
                QVERIFY(!editor.view3d().grabFramebuffer().isNull());
            }
            QCoreApplication::processEvents();
        }
        QCOMPARE(editor.notice(), "");
        QVERIFY(editor.window.close());
    }

    void theModelPreviewOpensInADockThatWasClosedWhileFloating() {
        for (const GraphicsApi api : {GraphicsApi::OpenGl, GraphicsApi::Vulkan}) {
            const Editor editor({demoWad}, api);
            auto& dock = editor.child<QDockWidget>("dock.models");
            dock.setFloating(true);
            QVERIFY(dock.close());
            dock.setFloating(false);
            QVERIFY(!editor.window.findChild<ModelPreview*>());
            bringForward(dock);
            QTRY_VERIFY(editor.window.findChild<ModelPreview*>());
            QTRY_VERIFY(editor.child<ModelPreview>().hasDrawnScene());
            QCOMPARE(editor.notice(), "");
        }
    }
};

WADWRIGHT_TEST(FloatingDocksTest);

} // namespace wadwright::test

#include "floating_docks_test.moc"
