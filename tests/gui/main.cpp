#include "app/settings/theme.h"
#include "core/worker/worker_role.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "views/render/graphics_api.h"

#include <QApplication>
#include <QScreen>
#include <QSettings>

int main(int argc, char** argv) {
    if (const auto status = wadwright::WorkerRole::runIfWorker(argc, argv))
        return *status;
    wadwright::requestOpenGlVersion();
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, wadwright::test::scratchPath("settings"));
    qputenv("XDG_DATA_HOME", wadwright::test::scratchPath("data").toLocal8Bit());
    // The real mouse pointer is moved away so that it does not hover over the window.
    QCursor::setPos(QGuiApplication::primaryScreen()->geometry().bottomRight());
    wadwright::applyTheme();
    return wadwright::test::runRegisteredTests(QCoreApplication::arguments());
}
