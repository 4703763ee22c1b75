#pragma once

#include "core/base/error.h"

#include <glm/mat4x4.hpp>

#include <filesystem>
#include <vector>

namespace wadwright {

/// Matrices of little-endian float32 in a file beside a trace.
struct RawDump {
    std::string file; ///< UTF-8, with either kind of slash.
    std::uint32_t count = 0;
    std::uint64_t offset = 0;                 ///< These two are in bytes.
    std::uint32_t stride = sizeof(glm::mat4); ///< No less than that.
    bool rowMajor = false;
};

struct DumpError {
    std::string message;
    bool mayCome = false; ///< The file is absent or short, as it is while an engine writes it.
};

/// A trace may come from anyone, so a file outside `folder` is refused, also when a link leads there.
[[nodiscard]] std::expected<std::vector<glm::mat4>, DumpError> readRawDump(const std::filesystem::path& folder,
                                                                           const RawDump& dump);

} // namespace wadwright
