#pragma once

#include "core/project/project.h"

namespace wadwright {

/// Builds the request for opening `files` while `map` of `currentProject` (which may be null) is displayed. WADs with
/// maps replace the open WADs; the open mesh packs are kept, and so is the IWAD if it suits the new maps. Resource WADs
/// and mesh packs are added on top of the open files, and only in that case does the request keep `map`.
[[nodiscard]] Result<OpenRequest> openRequestFor(const Project* currentProject, const std::string& map,
                                                 const QStringList& files, const QStringList& iwadFolders);

} // namespace wadwright
