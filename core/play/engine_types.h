#pragma once

// What each engine plays, and from which version on.

#include "core/game/map_format.h"
#include "core/game/port.h"

#include <QStringList>
#include <QVersionNumber>

#include <span>
#include <vector>

namespace wadwright {

/// By the command line that it understands. `Generic` has only the options that all engines share.
enum class EngineFamily { Generic, Vanilla, Woof, Dsda, ZDoom };

/// What an engine gained in one version.
struct EngineFeatures {
    QVersionNumber since; ///< Null for what every version has.
    PortSet ports;
    std::vector<Dialect> dialects; ///< Doom maps that it reads in formats other than Doom's.
    bool readsArchives = false;    ///< The flats and sprites in the folders of a PK3.
};

struct EngineType {
    QString name;
    QStringList programs; ///< The names to look for.
    QString mark;         ///< Part of the program's name, and of its forks' and wrapper scripts' names.
    EngineFamily family = EngineFamily::Generic;
    std::vector<Game> games;
    std::vector<EngineFeatures> features; ///< The oldest first.
    QString versionOption;
    QVersionNumber latestRelease; ///< Assumed for a program that does not print its version.

    // Each gives the first version that can, which is null if all can, or nothing if none can.
    [[nodiscard]] std::optional<QVersionNumber> versionReading(Game game, const Dialect& dialect) const;
    [[nodiscard]] std::optional<QVersionNumber> versionPlaying(Port port) const;
    [[nodiscard]] std::optional<QVersionNumber> versionReadingArchives() const;
};

/// In the order in which they are preferred.
[[nodiscard]] std::span<const EngineType> engineTypes();

/// For a program whose name tells nothing.
[[nodiscard]] const EngineType& unknownEngineType();

} // namespace wadwright
