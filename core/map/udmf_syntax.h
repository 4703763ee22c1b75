#pragma once

#include "core/base/error.h"
#include "core/map/map.h"

#include <functional>

namespace wadwright {

/// Takes a block's kind, in lower case, and its fields.
using UdmfBlockReader = std::function<Result<>(std::string kind, Fields fields)>;

/// Parses UDMF text, handing over each block as it ends, and returns the global fields.
/// An error, the reader's included, names its line.
[[nodiscard]] Result<Fields> parseUdmf(std::string_view text, const UdmfBlockReader& readBlock);

} // namespace wadwright
