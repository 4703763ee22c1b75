#include "core/worker/worker_role.h"
#include "tests/support/registry.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    if (const auto status = wadwright::WorkerRole::runIfWorker(argc, argv))
        return *status;
    const QCoreApplication application(argc, argv);
    return wadwright::test::runRegisteredTests(QCoreApplication::arguments());
}
