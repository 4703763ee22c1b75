#include "app/cli/commands.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("Wadwright");
    QCoreApplication::setApplicationName("wadwright");
    QCoreApplication::setApplicationVersion(WADWRIGHT_VERSION);
    return wadwright::runProgram(argc, argv);
}
