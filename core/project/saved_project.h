#pragma once

#include "core/project/project.h"

namespace wadwright {

/// Opens the archive or project folder that a WAD was saved into. For a standalone WAD, it returns a container with
/// only that WAD.
[[nodiscard]] std::shared_ptr<const Container> containerOf(const std::shared_ptr<const Wad>& saved);

/// Returns the project as it is after a save has written `saved`. That WAD replaces the file `replaced`, or is added
/// last if that file is not open. `file` must be `containerOf(saved)`. The textures are not reloaded, and no file is
/// read.
[[nodiscard]] std::shared_ptr<const Project> withSavedWad(const Project& project, const QString& replaced,
                                                          const std::shared_ptr<const Wad>& saved,
                                                          const std::shared_ptr<const Container>& file);

} // namespace wadwright
