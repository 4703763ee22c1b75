#include "core/mesh/zipped_pack.h"

#include "core/archive/file_system.h"
#include "core/mesh/limits.h"
#include "core/mesh/model_importer.h"
#include "core/mesh/pack_manifest.h"

#include <QDir>

#include <algorithm>
#include <ranges>

namespace wadwright {
namespace {

Result<> writeBelow(const QDir& folder, const QString& path, const QByteArray& contents) {
    // The "./" keeps a name that begins with a colon from meaning one of Qt's resources.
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
    QStringList telling;
    for (const Zip::File& file : m_zip.files()) {
        all << file.path;
        if (isModelFile(file.path) || isManifestName(file.path))
            telling << file.path;
    }
    m_hasModels = !telling.isEmpty();
    // A pack.json above all models marks the root, whatever else lies beside its folder.
    m_root = commonFolder(telling);
    const qsizetype found = telling.indexOf(m_root + manifestName, 0, Qt::CaseInsensitive);
    if (found < 0)
        m_root = commonFolder(all);
    m_manifest = found < 0 ? m_root + manifestName : telling[found];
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
        const auto written = m_zip.read(file).and_then(
            [&](const QByteArray& contents) { return writeBelow(folder, file.path.sliced(m_root.size()), contents); });
        if (!written && file.path == m_manifest)
            return std::unexpected(written.error());
        if (!written)
            warnings.push_back(written.error().message);
    }
    return warnings;
}

} // namespace wadwright
