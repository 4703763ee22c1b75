#pragma once

#include "core/base/error.h"

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <optional>
#include <vector>

namespace wadwright {

struct DumpError {
    std::string message;
    bool mayAppearLater = false; ///< The file is missing or too short, as happens while an engine is still writing it.
};

/// Reads the binary files beside a trace. Traces are untrusted input, so a file outside the trace's folder is rejected,
/// even if it is reached through a symbolic link.
class DumpReader {
public:
    static constexpr std::uint32_t maxStride = 1U << 20U;

    struct Elements {
        std::uint32_t count = 0;
        std::uint32_t size = 0;
        std::uint32_t stride = 0;       ///< This is at least the size.
        std::string_view name;          ///< What the elements are called in an error, such as "matrices".
        std::uint32_t sizeInMemory = 0; ///< How many bytes an element takes once it is parsed, if that is more.
    };

    explicit DumpReader(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    /// Closes the file, which may have grown or been replaced, and allows another 1 GiB to be read. Without that limit,
    /// a short line could refer to a large dump many times.
    void beginFrame();
    /// Counts bytes against the frame's limit, and returns false if they exceed it.
    [[nodiscard]] bool spend(std::uint64_t bytes);
    /// `file` is a UTF-8 path, with forward slashes or backslashes. The result ends with the last element.
    [[nodiscard]] std::expected<std::vector<std::byte>, DumpError> read(std::string_view file, std::uint64_t offset,
                                                                        Elements elements);

private:
    std::expected<void, DumpError> open(std::string_view file);

    std::filesystem::path m_folder;
    std::optional<std::string> m_openName;
    std::ifstream m_stream;
    std::uint64_t m_size = 0;
    std::uint64_t m_bytesLeft = 0;
};

} // namespace wadwright
