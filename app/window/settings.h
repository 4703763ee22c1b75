#pragma once

#include "app/window/theme.h"
#include "core/base/error.h"

#include <QByteArray>
#include <QMap>
#include <QStringList>
#include <QVariant>

#include <array>
#include <vector>

namespace wadwright {

struct Preferences {
    QString engine;          ///< A path or a name; empty for the first that is found.
    QString engineArguments; ///< Split as QProcess::splitCommand does; no shell sees them.
    int skill = 3;           ///< 1 to 5.
    bool monsters = true;
    QString nodeBuilder; ///< A path or a name; empty for zdbsp.
    QString iwad;        ///< Goes under files that come without one; empty for the first that is found.
    Theme theme = Theme::System;
    int moveSpeed = 100; ///< These two are per cent, in the 3D view.
    int lookSpeed = 100;

    static constexpr int slowest = 10;
    static constexpr int fastest = 500;
};

struct KeyChoices {
    QString preset;
    QMap<QString, QStringList> own; ///< By command id, as portable text.
};

enum class Workspace { Design, Inspect };

/// As QMainWindow::saveState gives them. Empty for the standard one.
struct Arrangement {
    QByteArray docks;
    QByteArray views;
};

struct RecentMap {
    QStringList files;
    QString map;
};

/// What the editor remembers between runs, in an INI file of the user's.
struct Settings {
    /// Of the file's keys and their meanings.
    static constexpr int version = 1;

    QStringList lastFiles;
    QString lastMap;
    QByteArray geometry;
    Workspace workspace = Workspace::Design;
    std::array<Arrangement, 2> arrangements; ///< By Workspace.
    QList<RecentMap> recent;                 ///< The latest first.
    KeyChoices keys;
    int grid = 32;
    bool snapsToGrid = true;
    bool standInModels = true; ///< In Inspect and while simulating.
    int historyMebibytes = 0;  ///< 0 for the default.
    QString lastScript;
    Preferences preferences;

    /// Makes it the last map, and the first of the recent ones.
    void remember(const RecentMap& opened);

    [[nodiscard]] static Settings load();
    /// Writes only what has changed since the load or the last save, so that two editors keep each other's choices.
    /// After an error, the next save tries those changes again.
    [[nodiscard]] Result<> save();

    std::vector<QVariantMap> stored; ///< The file's keys as they were then, in groups that are written whole.
};

} // namespace wadwright
