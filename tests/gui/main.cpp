#include "app/window/theme.h"
#include "tests/support/registry.h"
#include "views/render/graphics_api.h"

#include <QApplication>

int main(int argc, char** argv) {
    wadwright::requestOpenGlVersion();
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    wadwright::applyTheme();
    return wadwright::test::runRegisteredTests(QCoreApplication::arguments());
}
