#include "app/window/settings.h"

#include <QSettings>

#include <algorithm>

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
    const Preferences unset;
    return {.lastFiles = file.value("last/files").toStringList(),
            .lastMap = file.value("last/map").toString(),
            .geometry = file.value("window/geometry").toByteArray(),
            .docks = file.value("window/docks").toByteArray(),
            .views = file.value("window/views").toByteArray(),
            .historyMebibytes = file.value("inspector/historyMebibytes").toInt(),
            .lastScript = file.value("last/script").toString(),
            .preferences = {.engine = file.value("test/engine").toString(),
                            .engineArguments = file.value("test/arguments").toString(),
                            .skill = std::clamp(file.value("test/skill", unset.skill).toInt(), 1, 5),
                            .monsters = file.value("test/monsters", unset.monsters).toBool(),
                            .nodeBuilder = file.value("save/nodeBuilder").toString()}};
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
    file.setValue("last/script", lastScript);
    file.setValue("test/engine", preferences.engine);
    file.setValue("test/arguments", preferences.engineArguments);
    file.setValue("test/skill", preferences.skill);
    file.setValue("test/monsters", preferences.monsters);
    file.setValue("save/nodeBuilder", preferences.nodeBuilder);
}

} // namespace wadwright
