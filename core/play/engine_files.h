#pragma once

#include "core/archive/container.h"
#include "core/play/engines.h"

#include <QTemporaryDir>

namespace wadwright {

/// The files on an engine's command line. They are the user's own wherever the engine can read those, and otherwise
/// copies in a temporary folder. Paths are absolute, so that none can be taken for an option.
struct EngineFiles {
    QString iwad;
    QStringList files;
    QStringList patches;                   ///< DeHackEd files from archives.
    std::shared_ptr<QTemporaryDir> folder; ///< Null until something is written.
    std::vector<std::string> warnings;

    /// `iwadPath` may lead into one of the archives.
    [[nodiscard]] static Result<EngineFiles> of(std::span<const std::shared_ptr<const Container>> containers,
                                                const QString& iwadPath, const Engine& engine, Game game);

    /// Writes a file into `folder`, and returns its path.
    [[nodiscard]] Result<QString> write(const QString& name, const QByteArray& contents);
};

} // namespace wadwright
