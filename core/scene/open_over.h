#pragma once

#include "core/scene/project.h"

namespace wadwright {

/// What a user means by opening `files` while `map` of the project `open` (which may be null) is on screen.
/// WADs with maps take the place of the open WADs, but keep their IWAD if it fits and their mesh packs. Resource WADs
/// and mesh packs go on top of everything, and only then does the request name a map: the same one.
[[nodiscard]] Result<OpenRequest> requestOver(const Project* open, const std::string& map, const QStringList& files,
                                              const QStringList& iwadFolders);

} // namespace wadwright
