#pragma once

#include "core/base/error.h"

#include <QString>

#include <functional>

namespace wadwright {

class Container;

/// Is asked before `result` replaces a file other than the one that it was read from, and may refuse. An empty one
/// allows anything. See `checkNothingLost`.
using ReplacementCheck = std::function<Result<>(const QString& path, const Container& result)>;

} // namespace wadwright
