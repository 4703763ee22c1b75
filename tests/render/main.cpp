#include "tests/support/registry.h"
#include "views/render/graphics_api.h"

#include <QGuiApplication>

int main(int argc, char** argv) {
    wadwright::requestOpenGlVersion();
    const QGuiApplication application(argc, argv);
    return wadwright::test::runRegisteredTests(QCoreApplication::arguments());
}
