#pragma once

#include "core/mesh/pack/pack_edits.h"

#include <QByteArray>

namespace wadwright {

/// Applies the edits to the pack.json text `before`, which is empty if the file does not exist. All other keys and
/// entries keep their values and their order. It fails if `before` cannot be parsed; the error does not include the
/// file name.
[[nodiscard]] Result<QByteArray> editedManifest(const QByteArray& before, const PackEdits& edits);

} // namespace wadwright
