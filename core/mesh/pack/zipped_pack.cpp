#include "core/mesh/pack/zipped_pack.h"

#include "core/archive/file_system.h"
#include "core/mesh/import/model_importer.h"
#include "core/mesh/limits.h"
#include "core/mesh/pack/pack_manifest.h"

#include <QDir>

#include <algorithm>
#include <ranges>

namespace wadwright {
namespace {

Result<> writeIntoFolder(const QDir& folder, const QString& path, const QByteArray& contents) {
    // The "./" prevents a name that starts with a colon from being treated as a Qt resource.
    QFile file(folder.filePath("./" + path));
    const Result<> written = makeFolder(QFileInfo(file).path()).and_then([&] {
        return file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ? writeAll(file, contents)
                                                                       : fail("{}", file.errorString().toStdString());
    });
    if (!written)
        return fail("{}: it cannot be unpacked into {}: {}", path.toStdString(), QDir::tempPath().toStdString(),
                    written.error().message);
    return {};
}

} // namespace

Result<ZippedPack> ZippedPack::open(const QString& path) {
    return Zip::open(path, {mesh_limits::folderEntries, mesh_limits::fileBytes, mesh_limits::zipBytes})
        .transform([](Zip zip) { return ZippedPack(std::move(zip)); });
}

ZippedPack::ZippedPack(Zip zip) : m_zip(std::move(zip)) {
    QStringList all;
    QStringList packFiles;
    for (const Zip::File& file : m_zip.files()) {
        all << file.path;
        if (isModelFile(file.path) || isManifestName(file.path))
            packFiles << file.path;
    }
    m_hasModels = !packFiles.isEmpty();
    // If a pack.json is in the common folder of all models, that folder is the root, and files outside it are ignored.
    m_root = commonFolder(packFiles);
    const qsizetype found = packFiles.indexOf(m_root + manifestName, 0, Qt::CaseInsensitive);
    if (found < 0)
        m_root = commonFolder(all);
    m_manifest = found < 0 ? m_root + manifestName : packFiles[found];
}

Result<QByteArray> ZippedPack::manifest() {
    for (const Zip::File& file : m_zip.files() | std::views::reverse)
        if (file.path == m_manifest)
            return m_zip.read(file);
    return {};
}

Result<std::vector<std::string>> ZippedPack::unpackInto(const QDir& folder) {
    std::vector<std::string> warnings;
    for (const Zip::File& file : m_zip.files()) {
        if (!file.path.startsWith(m_root))
            continue;
        const auto written = m_zip.read(file).and_then([&](const QByteArray& contents) {
            return writeIntoFolder(folder, file.path.sliced(m_root.size()), contents);
        });
        if (!written && file.path == m_manifest)
            return std::unexpected(written.error());
        if (!written)
            warnings.push_back(written.error().message);
    }
    return warnings;
}

} // namespace wadwright
