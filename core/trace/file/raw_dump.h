#pragma once

#include "core/base/error.h"

#include <glm/mat4x4.hpp>

#include <filesystem>
#include <vector>

namespace wadwright {

/// A reference to little-endian float32 matrices in a binary file next to a trace.
struct RawDump {
    std::string file; ///< A UTF-8 path, with forward slashes or backslashes.
    std::uint32_t count = 0;
    std::uint64_t offset = 0;                 ///< The position of the first matrix, in bytes.
    std::uint32_t stride = sizeof(glm::mat4); ///< The stride is in bytes, and is at least the size of a matrix.
    bool rowMajor = false;
};

struct DumpError {
    std::string message;
    bool mayAppearLater = false; ///< The file is missing or too short, as happens while an engine is still writing it.
};

/// Reads the matrices. Traces are untrusted input, so a file outside `folder` is rejected, even if it is reached
/// through a symbolic link.
[[nodiscard]] std::expected<std::vector<glm::mat4>, DumpError> readRawDump(const std::filesystem::path& folder,
                                                                           const RawDump& dump);

} // namespace wadwright
