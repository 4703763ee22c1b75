#pragma once

#include "core/mesh/pack_edits.h"

namespace wadwright {

/// Writes the edits into the pack's pack.json as it is on the disk now: in its folder, beside its one model, or in
/// its zip. On an error nothing has changed.
[[nodiscard]] Result<> savePack(const OpenPack& pack);

/// Makes `folder` a copy of a pack that is a folder, with the edits saved. It replaces no file.
[[nodiscard]] Result<> savePackCopy(const OpenPack& pack, const QString& folder);

} // namespace wadwright
