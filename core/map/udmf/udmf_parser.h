#pragma once

#include "core/base/error.h"
#include "core/map/map.h"

#include <functional>

namespace wadwright {

/// A callback that receives a block's keyword in lower case, its fields and its source text.
using UdmfBlockReader = std::function<Result<>(std::string kind, Fields fields, std::string_view text)>;

/// Returns whether the word is valid as a field's key or a block's keyword.
[[nodiscard]] bool isUdmfIdentifier(std::string_view word);

/// Parses UDMF text, calls `readBlock` at the end of each block, and returns the global fields. Every error, including
/// one from `readBlock`, gives its line number.
[[nodiscard]] Result<Fields> parseUdmf(std::string_view text, const UdmfBlockReader& readBlock);

} // namespace wadwright
