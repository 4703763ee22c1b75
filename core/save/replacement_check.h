#pragma once

#include "core/base/error.h"

#include <QString>

#include <functional>

namespace wadwright {

class Container;

/// Called before Save As overwrites the file at `path` with `newContents`. Return an error to stop the save. An empty
/// function allows every save. See `checkNothingLost`.
using ReplacementCheck = std::function<Result<>(const QString& path, const Container& newContents)>;

} // namespace wadwright
