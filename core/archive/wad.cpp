#include "core/archive/wad.h"

#include "core/archive/paths.h"
#include "core/archive/zip.h"
#include "core/base/byte_writer.h"
#include "core/base/text.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <map>
#include <ranges>

namespace wadwright {
namespace {

constexpr std::size_t headerBytes = 12;
constexpr std::size_t entryBytes = 16;
constexpr std::size_t nameBytes = 8;
constexpr std::size_t maxLumps = 1'000'000;

Result<> checkMagic(const QByteArray& start) {
    if (start.startsWith("IWAD") || start.startsWith("PWAD"))
        return {};
    if (start.isEmpty())
        return fail("the file is empty");
    if (start.startsWith("PK"))
        return fail("this is a zip archive, not a WAD");
    return fail("this is not a WAD: it does not begin with IWAD or PWAD");
}

Result<QByteArray> contentsOf(const ZipPath& path) {
    return Zip::open(path.archive).and_then([&](Zip zip) -> Result<QByteArray> {
        const auto found = std::ranges::find_last(zip.files(), path.file, &Zip::File::path);
        return found.empty() ? fail("there is no such file") : zip.read(found.front());
    });
}

Result<QByteArray> contentsOf(const QString& path) {
    const QFileInfo info(path);
    if (const auto zipped = splitAtZip(path))
        return contentsOf(*zipped);
    if (!info.exists())
        return fail("there is no such file");
    if (!info.isFile())
        return fail("this is a folder or a device, not a WAD");
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail("{}", file.errorString().toStdString());
    if (const auto magic = checkMagic(file.peek(4)); !magic)
        return std::unexpected(magic.error());
    if (file.size() > maxWadBytes)
        return fail("it is larger than the limit of {} MiB for a WAD", maxWadBytes >> 20);
    QByteArray contents = file.readAll();
    if (file.error() != QFile::NoError)
        return fail("{}", file.errorString().toStdString());
    return contents;
}

} // namespace

Result<std::shared_ptr<const Wad>> Wad::open(const QString& path, std::string mapName) {
    auto contents = contentsOf(path);
    if (!contents)
        return failIn(labelOf(path), contents.error());
    return parse(path, *std::move(contents), std::move(mapName));
}

Result<std::shared_ptr<const Wad>> Wad::parse(const QString& path, QByteArray contents, std::string mapName) {
    auto wad = std::make_shared<Wad>();
    wad->m_mapName = std::move(mapName);
    wad->m_path = path;
    wad->m_contents = std::move(contents);
    if (const auto read = checkMagic(wad->m_contents).and_then([&] { return wad->readDirectory(); }); !read)
        return failIn(wad->label(), read.error());
    return wad;
}

Result<> Wad::readDirectory() {
    const Bytes file(reinterpret_cast<const std::uint8_t*>(m_contents.constData()),
                     static_cast<std::size_t>(m_contents.size()));
    if (file.size() < headerBytes)
        return fail("the file is cut off within its header");
    ByteReader header(file, 4);
    const std::size_t count = header.u32();
    const std::size_t start = header.u32();
    ByteReader directory(file, start);
    if (directory.remaining() / entryBytes < count)
        return fail("the directory ({} lumps at byte {}) lies past the end of the file ({} bytes); it may be cut off",
                    count, start, file.size());
    if (count > maxLumps)
        return fail("it has {} lumps, but the limit is {}", count, maxLumps);

    m_lumps.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t offset = directory.u32();
        const std::size_t size = directory.u32();
        const Bytes spelling = directory.take(nameBytes);
        std::string name = upperCased(ByteReader(spelling).name());
        // A marker's offset is meaningless, and tools write arbitrary values there.
        ByteReader data(file, offset);
        const Bytes bytes = data.take(size);
        if (data.overran())
            return fail("lump {} ({} bytes at byte {}) lies past the end of the file ({} bytes)", name, size, offset,
                        file.size());
        m_lumps.push_back({std::move(name), bytes, spelling});
    }
    return {};
}

std::string Wad::label() const {
    return labelOf(m_path);
}

const Lump* Wad::find(std::string_view name) const {
    for (const Lump& lump : m_lumps | std::views::reverse)
        if (lump.name == name)
            return &lump;
    return nullptr;
}

Result<QByteArray> wadBytes(std::span<const Lump> lumps, QByteArrayView magic) {
    QByteArray file = magic.toByteArray().leftJustified(headerBytes, '\0');
    ByteVector directory;
    ByteWriter entries(directory);
    std::map<std::pair<const std::uint8_t*, std::size_t>, qsizetype> offsets;
    for (const Lump& lump : lumps) {
        const auto [written, isNew] = offsets.try_emplace({lump.bytes.data(), lump.bytes.size()}, file.size());
        if (isNew && file.size() + static_cast<qint64>(lump.bytes.size() + lumps.size() * entryBytes) > maxWadBytes)
            return fail("it would be larger than the limit of {} MiB for a WAD", maxWadBytes >> 20);
        entries.u32(lump.bytes.empty() ? file.size() : written->second);
        entries.u32(std::ssize(lump.bytes));
        entries.bytes(lump.spelling);
        for (std::size_t i = lump.spelling.size(); i < nameBytes; ++i)
            entries.u8(i < lump.name.size() ? lump.name[i] : 0);
        if (isNew)
            file.append(QByteArrayView(lump.bytes));
    }
    ByteVector counts;
    ByteWriter header(counts);
    header.u32(std::ssize(lumps));
    header.u32(file.size());
    return file.replace(magic.size(), std::ssize(counts), QByteArrayView(counts)).append(QByteArrayView(directory));
}

} // namespace wadwright
