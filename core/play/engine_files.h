#pragma once

#include "core/archive/container.h"
#include "core/play/engines.h"

#include <QTemporaryDir>

namespace wadwright {

/// The files on an engine's command line. The user's own files are passed if the engine can read them, and otherwise
/// copies in a temporary folder. All paths are absolute, so that none can be mistaken for an option.
struct EngineFiles {
    QString iwad;
    QStringList files;
    QStringList patches;                   ///< The DeHackEd patches that were extracted from archives.
    std::shared_ptr<QTemporaryDir> folder; ///< Null until a file is written.
    std::vector<std::string> warnings;

    /// `iwadPath` may refer to a WAD inside one of the archives.
    [[nodiscard]] static Result<EngineFiles> of(std::span<const std::shared_ptr<const Container>> containers,
                                                const QString& iwadPath, const Engine& engine, Game game);

    /// Writes a file into `folder`, and returns its path.
    [[nodiscard]] Result<QString> write(const QString& name, const QByteArray& contents);
};

} // namespace wadwright
