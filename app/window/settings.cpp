#include "app/window/settings.h"

#include <QSettings>

namespace wadwright {
namespace {

QSettings userFile() {
    return {QSettings::IniFormat, QSettings::UserScope, "wadwright", "wadwright"};
}

bool isFromLaterRelease(const QSettings& file) {
    return file.value("version").toInt() > Settings::version;
}

} // namespace

Settings Settings::load() {
    const QSettings file = userFile();
    if (isFromLaterRelease(file))
        return {};
    return {file.value("last/files").toStringList(),     file.value("last/map").toString(),
            file.value("window/geometry").toByteArray(), file.value("window/docks").toByteArray(),
            file.value("window/views").toByteArray(),    file.value("inspector/historyMebibytes").toInt()};
}

void Settings::save() const {
    QSettings file = userFile();
    if (isFromLaterRelease(file))
        return;
    file.setValue("version", version);
    file.setValue("last/files", lastFiles);
    file.setValue("last/map", lastMap);
    file.setValue("window/geometry", geometry);
    file.setValue("window/docks", docks);
    file.setValue("window/views", views);
    file.setValue("inspector/historyMebibytes", historyMebibytes);
}

} // namespace wadwright
