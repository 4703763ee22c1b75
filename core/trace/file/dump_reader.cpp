#include "core/trace/file/dump_reader.h"

#include <algorithm>
#include <bit>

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

} // namespace

void DumpReader::beginFrame() {
    m_openName.reset();
    m_bytesLeft = std::uint64_t{1} << 30U;
}

bool DumpReader::spend(std::uint64_t bytes) {
    const bool fits = bytes <= m_bytesLeft;
    m_bytesLeft -= fits ? bytes : 0;
    return fits;
}

std::expected<void, DumpError> DumpReader::open(std::string_view file) {
    if (m_openName == file)
        return {};
    m_openName.reset();
    const auto path = pathWithin(m_folder, {file.begin(), file.end()});
    if (!path)
        return std::unexpected(path.error());
    std::error_code error;
    m_size = fs::file_size(*path, error);
    if (error)
        return unreadable(error);
    m_stream = std::ifstream(*path, std::ios::binary);
    m_openName = file;
    return {};
}

std::expected<std::vector<std::byte>, DumpError> DumpReader::read(std::string_view file, std::uint64_t offset,
                                                                  Elements elements) {
    const auto readOpened = [&]() -> std::expected<std::vector<std::byte>, DumpError> {
        const std::uint64_t size =
            elements.count == 0 ? 0 : std::uint64_t{elements.count - 1} * elements.stride + elements.size;
        if (offset > m_size || size > m_size - offset)
            return dumpError(formatted("it has {} bytes, too few for {} {} from byte {}", m_size, elements.count,
                                       elements.name, offset),
                             true);
        if (!spend(std::max(size, std::uint64_t{elements.count} * elements.sizeInMemory)))
            return dumpError("one frame may read at most 1 GiB");
        std::vector<std::byte> bytes(size);
        m_stream.seekg(static_cast<std::streamoff>(offset));
        if (!m_stream.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)))
            return dumpError("cannot read it");
        return bytes;
    };
    auto bytes = open(file).and_then(readOpened);
    if (!bytes)
        bytes.error().message.insert(0, std::string(file) + ": ");
    return bytes;
}

} // namespace wadwright
