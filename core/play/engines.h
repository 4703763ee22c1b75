#pragma once

#include "core/base/error.h"

#include <QStringList>

#include <vector>

namespace wadwright {

/// By what its command line and its map reader understand.
enum class EngineFamily { Vanilla, Boom, Dsda, ZDoom };

struct Engine {
    QString name; ///< For the user.
    QString program;
    EngineFamily family = EngineFamily::Boom;
};

/// PATH, then the folders where systems keep games.
[[nodiscard]] QStringList engineFolders();

/// Those of dsda-doom, Woof, GZDoom and Chocolate Doom that are in `folders`, in that order.
[[nodiscard]] std::vector<Engine> findEngines(const QStringList& folders = engineFolders());

/// The engine at a path, or of that name in `engineFolders()`. Its family is told by its name; Boom's if that is
/// unknown.
[[nodiscard]] Result<Engine> engineAt(const QString& program);

} // namespace wadwright
