#include "tests/cli/program.h"

#include "tests/support/files.h"

#include <QProcess>

namespace wadwright::test {

Run run(const QStringList& arguments, Display display) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "DOOMWADDIR", "DOOMWADPATH"})
        environment.remove(name);
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        environment.insert(name, scratchPath("home"));
    if (display != Display::Available)
        environment.remove("DISPLAY");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(scratchPath(""));
    process.start(WADWRIGHT_PROGRAM, arguments);
    process.waitForFinished(120'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace wadwright::test
