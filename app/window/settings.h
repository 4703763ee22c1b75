#pragma once

#include <QByteArray>
#include <QStringList>

namespace wadwright {

struct Preferences {
    QString engine;          ///< A path or a name; empty for the first that is found.
    QString engineArguments; ///< Split as QProcess::splitCommand does; no shell sees them.
    int skill = 3;           ///< 1 to 5.
    bool monsters = true;
    QString nodeBuilder; ///< A path or a name; empty for zdbsp.
};

/// What the editor remembers between runs, in an INI file of the user's.
struct Settings {
    /// Of the file's keys and their meanings.
    static constexpr int version = 1;

    QStringList lastFiles;
    QString lastMap;
    QByteArray geometry;
    QByteArray docks;
    QByteArray views;
    int historyMebibytes = 0; ///< 0 for the default.
    QString lastScript;
    Preferences preferences;

    [[nodiscard]] static Settings load();
    void save() const;
};

} // namespace wadwright
