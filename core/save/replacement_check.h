#pragma once

#include "core/base/error.h"

#include <QString>

#include <functional>

namespace wadwright {

class Container;

/// A callback that runs before `result` overwrites a file other than the one that it was read from. It refuses by
/// returning an error. An empty function allows everything. See `checkNothingLost`.
using ReplacementCheck = std::function<Result<>(const QString& path, const Container& result)>;

} // namespace wadwright
