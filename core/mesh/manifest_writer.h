#pragma once

#include "core/mesh/pack_edits.h"

#include <QByteArray>

namespace wadwright {

/// The pack.json `before`, which is empty if there is none, with the edits in it. Every other key and entry keeps
/// its value. One that cannot be read is an error, which leaves naming the file to the caller.
[[nodiscard]] Result<QByteArray> editedManifest(const QByteArray& before, const PackEdits& edits);

} // namespace wadwright
