#pragma once

#include "app/settings/theme.h"
#include "core/base/error.h"

#include <QByteArray>
#include <QMap>
#include <QStringList>
#include <QVariant>

#include <array>
#include <vector>

namespace wadwright {

struct Preferences {
    QString engine;          ///< This is a path or a program name. If it is empty, an installed engine is used.
    QString engineArguments; ///< They are split by QProcess::splitCommand, and are not passed to a shell.
    int skill = 3;           ///< The skill ranges from 1 to 5.
    bool monsters = true;
    QString nodeBuilder; ///< This is a path or a program name. If it is empty, zdbsp is used.
    /// It is loaded with files that include no IWAD. If it is empty, the first IWAD found is used.
    QString iwad;
    Theme theme = Theme::System;
    int moveSpeed = 100; ///< The 3D camera's movement speed, as a percentage.
    int lookSpeed = 100; ///< The 3D camera's mouse look speed, as a percentage.

    static constexpr int minSpeed = 10;
    static constexpr int maxSpeed = 500;
};

struct KeySettings {
    QString preset;
    /// Maps a command id to the user's shortcuts, as QKeySequence::PortableText.
    QMap<QString, QStringList> custom;
};

enum class Workspace { Design, Inspect };

/// Holds a workspace's dock layout, as returned by QMainWindow::saveState. Empty arrays mean the default layout.
struct DockLayout {
    QByteArray docks;
    QByteArray views;
};

struct RecentMap {
    QStringList files;
    QString map;
};

/// Holds what the editor remembers between runs, in an INI file in the user's settings folder.
struct Settings {
    /// This is the version of the file's keys and their meanings.
    static constexpr int version = 1;

    QStringList lastFiles;
    QString lastMap;
    QByteArray geometry;
    Workspace workspace = Workspace::Design;
    std::array<DockLayout, 2> dockLayouts; ///< The array is indexed by Workspace.
    QList<RecentMap> recent;               ///< The most recent map comes first.
    KeySettings keys;
    int grid = 32;
    bool snapsToGrid = true;
    bool standInModels = true; ///< This applies in the Inspect workspace and while simulating.
    int historyMebibytes = 0;  ///< 0 means the default limit.
    QString lastScript;
    Preferences preferences;

    /// Records the map as the last one used, and puts it first in the list of recent maps.
    void remember(const RecentMap& opened);

    [[nodiscard]] static Settings load();
    /// Writes only what has changed since the last load or save, so that two running editors do not overwrite each
    /// other's settings. After an error, the next save tries those changes again.
    [[nodiscard]] Result<> save();

    /// These are the values at the last load or save, in groups of keys that are written together.
    std::vector<QVariantMap> stored;
};

} // namespace wadwright
