#include "app/settings/settings.h"

#include "core/session/ini_files.h"

#include <QSettings>

#include <algorithm>
#include <ranges>

namespace wadwright {
namespace {

QSettings openSettingsFile() {
    return {QSettings::IniFormat, QSettings::UserScope, "wadwright", "wadwright"};
}

constexpr qsizetype maxRecentMaps = 10;
constexpr std::array themeNames{"system", "dark", "light"};
constexpr std::array workspaceNames{"design", "inspect"};
constexpr std::array dockLayoutGroups{"design/", "window/"};

/// Returns the enumerator with the stored name, or the first enumerator if the name is unknown.
template <class Choice>
Choice choiceNamed(const auto& names, const QVariant& stored) {
    const auto found = std::ranges::find_if(names, [&](const char* name) { return stored.toString() == name; });
    return static_cast<Choice>(found == names.end() ? 0 : found - names.begin());
}

Preferences readPreferences(const QSettings& file) {
    const Preferences defaults;
    const auto speed = [&](const char* key) {
        return std::clamp(file.value(key, defaults.moveSpeed).toInt(), Preferences::minSpeed, Preferences::maxSpeed);
    };
    return {.engine = file.value("test/engine").toString(),
            .engineArguments = file.value("test/arguments").toString(),
            .skill = std::clamp(file.value("test/skill", defaults.skill).toInt(), 1, 5),
            .monsters = file.value("test/monsters", defaults.monsters).toBool(),
            .nodeBuilder = file.value("save/nodeBuilder").toString(),
            .iwad = file.value("open/iwad").toString(),
            .theme = choiceNamed<Theme>(themeNames, file.value("window/theme")),
            .moveSpeed = speed("camera/moveSpeed"),
            .lookSpeed = speed("camera/lookSpeed")};
}

std::vector<QVariantMap> keyGroupsOf(const Settings& settings) {
    const Preferences& preferences = settings.preferences;
    std::vector<QVariantMap> groups{{{"last/files", settings.lastFiles}, {"last/map", settings.lastMap}}};
    for (const auto& [key, value] : std::initializer_list<std::pair<const char*, QVariant>>{
             {"window/geometry", settings.geometry},
             {"window/workspace", workspaceNames[static_cast<std::size_t>(settings.workspace)]},
             {"grid/spacing", settings.grid},
             {"grid/snaps", settings.snapsToGrid},
             {"inspector/historyMebibytes", settings.historyMebibytes},
             {"inspector/standInModels", settings.standInModels},
             {"last/script", settings.lastScript},
             {"test/engine", preferences.engine},
             {"test/arguments", preferences.engineArguments},
             {"test/skill", preferences.skill},
             {"test/monsters", preferences.monsters},
             {"save/nodeBuilder", preferences.nodeBuilder},
             {"open/iwad", preferences.iwad},
             {"window/theme", themeNames[static_cast<std::size_t>(preferences.theme)]},
             {"camera/moveSpeed", preferences.moveSpeed},
             {"camera/lookSpeed", preferences.lookSpeed},
             {"keyPreset", settings.keys.preset}})
        groups.push_back({{key, value}});
    for (const auto& [dockLayout, group] : std::views::zip(settings.dockLayouts, dockLayoutGroups))
        groups.push_back({{QString(group) + "docks", dockLayout.docks}, {QString(group) + "views", dockLayout.views}});
    QVariantMap recent;
    for (qsizetype index = 0; index < settings.recent.size(); ++index) {
        recent[QString("recent/files%1").arg(index)] = settings.recent[index].files;
        recent[QString("recent/map%1").arg(index)] = settings.recent[index].map;
    }
    QVariantMap keys;
    for (const auto& [id, custom] : settings.keys.custom.asKeyValueRange())
        keys["keys/" + id] = custom;
    groups.insert(groups.end(), {recent, keys});
    return groups;
}

} // namespace

void Settings::remember(const RecentMap& opened) {
    lastFiles = opened.files;
    lastMap = opened.map;
    recent.removeIf([&](const RecentMap& other) { return other.files == opened.files; });
    if (!opened.files.isEmpty())
        recent.prepend(opened);
    recent = recent.mid(0, maxRecentMaps);
}

Settings Settings::load() {
    QSettings file = openSettingsFile();
    Settings settings;
    if (!checkIniVersion(file, version))
        return settings;
    settings.lastFiles = file.value("last/files").toStringList();
    settings.lastMap = file.value("last/map").toString();
    settings.lastScript = file.value("last/script").toString();
    settings.geometry = file.value("window/geometry").toByteArray();
    settings.workspace = choiceNamed<Workspace>(workspaceNames, file.value("window/workspace"));
    for (const auto& [dockLayout, group] : std::views::zip(settings.dockLayouts, dockLayoutGroups))
        dockLayout = {file.value(QString(group) + "docks").toByteArray(),
                      file.value(QString(group) + "views").toByteArray()};
    settings.grid = file.value("grid/spacing", settings.grid).toInt();
    settings.snapsToGrid = file.value("grid/snaps", settings.snapsToGrid).toBool();
    settings.standInModels = file.value("inspector/standInModels", settings.standInModels).toBool();
    settings.historyMebibytes = file.value("inspector/historyMebibytes").toInt();
    settings.preferences = readPreferences(file);
    for (qsizetype index = 0; index < maxRecentMaps; ++index)
        if (const QStringList files = file.value(QString("recent/files%1").arg(index)).toStringList(); !files.isEmpty())
            settings.recent << RecentMap{files, file.value(QString("recent/map%1").arg(index)).toString()};
    settings.keys.preset = file.value("keyPreset").toString();
    file.beginGroup("keys");
    for (const QString& id : file.childKeys())
        settings.keys.custom[id] = file.value(id).toStringList();
    settings.stored = keyGroupsOf(settings);
    return settings;
}

Result<> Settings::save() {
    QSettings file(openSettingsFile().fileName(), QSettings::IniFormat);
    if (auto versionCheck = checkIniVersion(file, version); !versionCheck)
        return versionCheck;
    file.setValue("version", version);
    std::vector<QVariantMap> groups = keyGroupsOf(*this);
    stored.resize(groups.size());
    for (const auto& [before, now] : std::views::zip(stored, groups)) {
        if (now == before)
            continue;
        for (const QString& key : before.keys())
            file.remove(key);
        for (const auto& [key, value] : now.asKeyValueRange())
            file.setValue(key, value);
    }
    return commitIni(file).transform([&] { stored = std::move(groups); });
}

} // namespace wadwright
