#include "core/mesh/pack/save_pack.h"

#include "core/archive/file_io.h"
#include "core/archive/paths.h"
#include "core/archive/zip_writing.h"
#include "core/mesh/import/file_scope.h"
#include "core/mesh/pack/manifest_writer.h"
#include "core/mesh/pack/pack_manifest.h"
#include "core/mesh/pack/zipped_pack.h"

#include <QDir>

namespace wadwright {
namespace {

Result<QByteArray> manifestWithEdits(const OpenPack& pack) {
    const QString path = manifestPathIn(pack.saved->folder);
    const auto before = QFileInfo::exists(path) ? readPackFile(path) : QByteArray();
    auto after = before.and_then([&](const QByteArray& text) { return editedManifest(text, pack.edits); });
    if (!after)
        return failIn(labelOf(path), after.error());
    return after;
}

Result<> saveZipped(const OpenPack& pack) {
    const QString& archive = pack.saved->path;
    QString entry;
    const auto after = ZippedPack::open(archive).and_then([&](ZippedPack zip) -> Result<QByteArray> {
        entry = zip.manifestPath();
        auto text = zip.manifest().and_then([&](const QByteArray& old) { return editedManifest(old, pack.edits); });
        if (!text)
            return failIn(entry.toStdString(), text.error());
        return text;
    });
    if (!after)
        return failIn(archive.toStdString(), after.error());
    return saveInZip(archive, entry, *after);
}

} // namespace

Result<> savePack(const OpenPack& pack) {
    if (pack.saved->isBuiltIn())
        return fail("the built-in pack cannot be changed; save a copy of it");
    if (pack.saved->kind == PackKind::Zip)
        return saveZipped(pack);
    return manifestWithEdits(pack).and_then(
        [&](const QByteArray& text) { return saveFile(manifestPathIn(pack.saved->folder), text); });
}

Result<> savePackCopy(const OpenPack& pack, const QString& folder) {
    const QDir from(pack.saved->folder);
    QStringList files;
    for (const QString& path : listFiles(from.path()).files)
        if (path != manifestPathIn(from.path()))
            files << from.relativeFilePath(path);
    // pack.json is written last, so that it never refers to files that have not been copied yet.
    files << QFileInfo(manifestPathIn(folder)).fileName();
    for (const QString& file : std::as_const(files))
        if (QDir(folder).exists(file))
            return fail("{}: it already has a {}; choose another folder", folder.toStdString(), file.toStdString());

    QStringList written;
    for (const QString& file : std::as_const(files)) {
        const QString target = QDir(folder).filePath(file);
        const auto contents = file == files.back() ? manifestWithEdits(pack) : readPackFile(from.filePath(file));
        const auto write = [&](const QByteArray& bytes) {
            return makeFolderFor(target).and_then([&] { return saveFile(target, bytes); });
        };
        if (auto saved = contents.and_then(write); !saved) {
            for (const QString& path : std::as_const(written))
                QFile::remove(path);
            return saved;
        }
        written << target;
    }
    return {};
}

} // namespace wadwright
