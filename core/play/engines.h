#pragma once

// The engines that are installed.

#include "core/base/error.h"
#include "core/play/engine_types.h"

namespace wadwright {

struct Engine {
    QString name; ///< For the user.
    QString program;
    const EngineType* type = &unknownEngineType();

    /// Takes what one of `EngineType`'s look-ups gave. If the answer depends on the version, it runs the program to
    /// ask for that, so it is for a worker thread.
    [[nodiscard]] bool isAtLeast(const std::optional<QVersionNumber>& version) const;
    /// The application's id if the program is one that Flatpak exports; otherwise empty.
    [[nodiscard]] QString flatpakId() const;
};

/// PATH, then the folders where systems and Flatpak keep games.
[[nodiscard]] QStringList engineFolders();

/// Those of `engineTypes()` that are in `folders`, in that order.
[[nodiscard]] std::vector<Engine> findEngines(const QStringList& folders = engineFolders());

/// The engine at a path, or of that name in `engineFolders()`. Its type is told by its name, or by the name of the file
/// that it links to.
[[nodiscard]] Result<Engine> engineAt(const QString& program);

} // namespace wadwright
