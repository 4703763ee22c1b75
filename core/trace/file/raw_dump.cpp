#include "core/trace/file/raw_dump.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <bit>
#include <fstream>

namespace wadwright {
namespace {

namespace fs = std::filesystem;

static_assert(std::endian::native == std::endian::little, "dumps are read without swapping bytes");

std::unexpected<DumpError> dumpError(std::string cause, bool mayAppearLater = false) {
    return std::unexpected(DumpError{std::move(cause), mayAppearLater});
}

std::unexpected<DumpError> unreadable(std::error_code error) {
    return dumpError("cannot read it: " + error.message(), error == std::errc::no_such_file_or_directory);
}

std::expected<fs::path, DumpError> pathWithin(const fs::path& folder, std::u8string name) {
    std::ranges::replace(name, u8'\\', u8'/');
    fs::path relative;
    try {
        relative = fs::path(name).lexically_normal();
    } catch (const std::system_error&) { // This is thrown on systems whose paths are UTF-16.
        return dumpError("its name is not UTF-8");
    }
    const auto escapesFolder = [](const fs::path& path) {
        return path.empty() || path.has_root_path() || *path.begin() == "..";
    };
    if (escapesFolder(relative) || name.contains(u8'\0'))
        return dumpError("a dump must be in the trace's folder, and its path must be relative to it");
    std::error_code error;
    const fs::path root = fs::canonical(folder, error);
    fs::path path = error ? fs::path() : fs::canonical(root / relative, error);
    if (error)
        return unreadable(error);
    if (escapesFolder(path.lexically_relative(root)))
        return dumpError("it links to a file outside the trace's folder");
    return path;
}

std::expected<std::vector<glm::mat4>, DumpError> readFrom(const fs::path& path, const RawDump& dump) {
    constexpr std::uint32_t matrixBytes = sizeof(glm::mat4);
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error)
        return unreadable(error);
    const std::uint64_t needed = dump.count == 0 ? 0 : std::uint64_t{dump.count - 1} * dump.stride + matrixBytes;
    if (dump.offset > size || needed > size - dump.offset)
        return dumpError(
            formatted("it has {} bytes, too few for {} matrices from byte {}", size, dump.count, dump.offset), true);

    std::ifstream stream(path, std::ios::binary);
    stream.seekg(static_cast<std::streamoff>(dump.offset));
    std::vector<glm::mat4> matrices(dump.count);
    for (glm::mat4& matrix : matrices) {
        if (&matrix != matrices.data())
            stream.ignore(dump.stride - matrixBytes);
        stream.read(reinterpret_cast<char*>(&matrix), matrixBytes);
        if (dump.rowMajor)
            matrix = glm::transpose(matrix);
    }
    if (!stream)
        return dumpError("cannot read it");
    return matrices;
}

} // namespace

std::expected<std::vector<glm::mat4>, DumpError> readRawDump(const fs::path& folder, const RawDump& dump) {
    auto matrices = pathWithin(folder, {dump.file.begin(), dump.file.end()}).and_then([&](const fs::path& path) {
        return readFrom(path, dump);
    });
    if (!matrices)
        matrices.error().message.insert(0, dump.file + ": ");
    return matrices;
}

} // namespace wadwright
