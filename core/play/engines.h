#pragma once

// This file finds the engines that are installed.

#include "core/base/error.h"
#include "core/play/engine_types.h"

namespace wadwright {

struct Engine {
    QString name; ///< The name that is shown to the user.
    QString program;
    const EngineType* type = &unknownEngineType();

    /// Returns whether this engine has at least `version`, a result of one of EngineType's `minVersionFor` functions.
    /// It may run the program to ask for its version, so call it on a worker thread.
    [[nodiscard]] bool isAtLeast(const std::optional<QVersionNumber>& version) const;
    /// Returns the application id if the program is a Flatpak, and otherwise an empty string.
    [[nodiscard]] QString flatpakId() const;
};

/// Returns the folders in PATH, followed by those in which Linux distributions and Flatpak install games.
[[nodiscard]] QStringList engineFolders();

/// Returns the engines of `engineTypes()` that are installed in `folders`, in order of preference.
[[nodiscard]] std::vector<Engine> findEngines(const QStringList& folders = engineFolders());

/// Returns the engine at a path, or with that name in `engineFolders()`. Its type is detected from its file name, or
/// from the name of the file that it links to.
[[nodiscard]] Result<Engine> engineAt(const QString& program);

} // namespace wadwright
