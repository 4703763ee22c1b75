#include "core/worker/worker_role.h"
#include "tests/support/registry.h"

#include <QGuiApplication>

// There is no QApplication and no display here, so a tool that created a widget would abort the test.
int main(int argc, char** argv) {
    if (const auto status = wadwright::WorkerRole::runIfWorker(argc, argv))
        return *status;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    return wadwright::test::runRegisteredTests(QCoreApplication::arguments());
}
