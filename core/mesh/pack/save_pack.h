#pragma once

#include "core/mesh/pack/pack_edits.h"

namespace wadwright {

/// Applies the edits to the pack.json that is on disk now: in the pack's folder, next to its single model, or in its
/// zip. If it fails, nothing has changed.
[[nodiscard]] Result<> savePack(const OpenPack& pack);

/// Copies a folder pack to `folder`, with the edits applied. It never overwrites a file.
[[nodiscard]] Result<> savePackCopy(const OpenPack& pack, const QString& folder);

} // namespace wadwright
