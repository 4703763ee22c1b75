#pragma once

// This is the table of known engines: which games, ports and map formats each supports, and since which version.

#include "core/game/map_format.h"
#include "core/game/port.h"

#include <QStringList>
#include <QVersionNumber>

#include <span>
#include <vector>

namespace wadwright {

/// Engines are grouped by the command-line options that they accept. `Generic` has only the options that all engines
/// share.
enum class EngineFamily { Generic, Vanilla, Woof, Dsda, ZDoom };

/// The features that an engine added in one version.
struct EngineFeatures {
    QVersionNumber since; ///< Null for features that every version has.
    PortSet ports;
    std::vector<Dialect> dialects; ///< The formats, other than Doom format, in which it reads Doom maps.
    bool readsArchives = false;    ///< Whether it loads the flats and sprites in the folders of a PK3.
};

struct EngineType {
    QString name;
    QStringList programs; ///< The executable names to search for.
    QString namePattern;  ///< A substring of the executable's name that also matches its forks and wrapper scripts.
    EngineFamily family = EngineFamily::Generic;
    std::vector<Game> games;
    std::vector<EngineFeatures> features; ///< Sorted from oldest to newest.
    QString versionOption;
    QVersionNumber latestRelease; ///< This version is assumed if the program does not print its own.

    // Each of these returns the first version with the feature. It returns a null version if all versions have it, and
    // nothing if none does.
    [[nodiscard]] std::optional<QVersionNumber> minVersionForFormat(Game game, const Dialect& dialect) const;
    [[nodiscard]] std::optional<QVersionNumber> minVersionForPort(Port port) const;
    [[nodiscard]] std::optional<QVersionNumber> minVersionForArchives() const;
};

/// Returns the known engines in order of preference.
[[nodiscard]] std::span<const EngineType> engineTypes();

/// Returns the type of a program whose name matches no known engine.
[[nodiscard]] const EngineType& unknownEngineType();

} // namespace wadwright
