#pragma once

#include <QByteArray>
#include <QStringList>

namespace wadwright {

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

    [[nodiscard]] static Settings load();
    void save() const;
};

} // namespace wadwright
