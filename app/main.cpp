#include "app/cli/commands.h"
#include "core/worker/worker_role.h"

#include <QGuiApplication>

int main(int argc, char** argv) {
    if (const auto status = wadwright::WorkerRole::runIfWorker(argc, argv))
        return *status;
    QCoreApplication::setOrganizationName("Wadwright");
    QCoreApplication::setApplicationName("wadwright");
    QCoreApplication::setApplicationVersion(WADWRIGHT_VERSION);
    QGuiApplication::setDesktopFileName("org.wadwright.Wadwright");
    return wadwright::runProgram(argc, argv);
}
