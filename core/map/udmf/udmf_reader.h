#pragma once

#include "core/base/error.h"
#include "core/map/map.h"

namespace wadwright {

struct UdmfBlockText {
    std::string kind;
    std::string_view text; ///< The block's source text, from its keyword to its closing brace.
};

/// Reads a TEXTMAP lump. Fields and blocks that have no member in the model are kept in `fields` and `foreignBlocks`.
/// If `blocks` is given, it receives the source text of each block.
[[nodiscard]] Result<Map> readUdmfMap(std::string_view text, std::vector<UdmfBlockText>* blocks = nullptr);

} // namespace wadwright
