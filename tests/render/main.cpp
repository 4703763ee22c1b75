#include "core/worker/worker_role.h"
#include "tests/support/registry.h"
#include "views/render/graphics_api.h"

#include <QGuiApplication>

int main(int argc, char** argv) {
    if (const auto status = wadwright::WorkerRole::runIfWorker(argc, argv))
        return *status;
    wadwright::requestOpenGlVersion();
    const QGuiApplication application(argc, argv);
    return wadwright::test::runRegisteredTests(QCoreApplication::arguments());
}
