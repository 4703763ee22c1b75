#pragma once

#include "core/base/error.h"

#include <QString>

namespace wadwright {

/// Refuses a glTF or GLB file whose nodes nest beyond the limit. Assimp follows them by recursion and would run out
/// of stack first. Files of other kinds, and broken ones, pass.
[[nodiscard]] Result<> checkGltfDepth(const QString& path);

} // namespace wadwright
