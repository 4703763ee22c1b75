#include "core/trace/raw_dump.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <bit>
#include <fstream>

namespace wadwright {
namespace {

namespace fs = std::filesystem;

static_assert(std::endian::native == std::endian::little, "dumps are read without swapping bytes");

Result<fs::path> pathWithin(const fs::path& folder, std::u8string name) {
    std::ranges::replace(name, u8'\\', u8'/');
    const fs::path relative = fs::path(name).lexically_normal();
    const auto leaves = [](const fs::path& path) {
        return path.empty() || path.has_root_path() || *path.begin() == "..";
    };
    if (leaves(relative) || name.contains(u8'\0'))
        return fail("a dump must be in the trace's folder, and be named from there");
    std::error_code error;
    const fs::path root = fs::canonical(folder, error);
    fs::path path = error ? fs::path() : fs::canonical(root / relative, error);
    if (error)
        return fail("cannot read it: {}", error.message());
    if (leaves(path.lexically_relative(root)))
        return fail("it links to a file outside the trace's folder");
    return path;
}

Result<std::vector<glm::mat4>> readFrom(const fs::path& path, const RawDump& dump) {
    constexpr std::uint32_t matrixBytes = sizeof(glm::mat4);
    if (dump.stride < matrixBytes)
        return fail("a stride of {} is less than a matrix's {} bytes", dump.stride, matrixBytes);
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error)
        return fail("cannot read it: {}", error.message());
    const std::uint64_t needed = dump.count == 0 ? 0 : std::uint64_t{dump.count - 1} * dump.stride + matrixBytes;
    if (dump.offset > size || needed > size - dump.offset)
        return fail("it has {} bytes, too few for {} matrices from byte {}", size, dump.count, dump.offset);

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
        return fail("cannot read it");
    return matrices;
}

} // namespace

Result<std::vector<glm::mat4>> readRawDump(const fs::path& folder, const RawDump& dump) {
    auto matrices = pathWithin(folder, {dump.file.begin(), dump.file.end()}).and_then([&](const fs::path& path) {
        return readFrom(path, dump);
    });
    if (!matrices)
        return failIn(dump.file, matrices.error());
    return matrices;
}

} // namespace wadwright
