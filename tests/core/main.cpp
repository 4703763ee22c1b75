#include "tests/support/registry.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return wadwright::test::runRegisteredTests(QCoreApplication::arguments());
}
