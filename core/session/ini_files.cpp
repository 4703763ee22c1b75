#include "core/session/ini_files.h"

#include "core/archive/file_io.h"
#include "core/archive/paths.h"

#include <QSettings>

namespace wadwright {

Result<> checkIniVersion(const QSettings& file, int version) {
    if (file.value("version").toInt() > version)
        return fail("{}: a later release of Wadwright wrote it, so it is not changed", labelOf(file.fileName()));
    return {};
}

Result<> commitIni(QSettings& file) {
    file.sync();
    if (file.status() == QSettings::NoError)
        return {};
    // The user must be told the cause, such as a full disk. QSettings does not report it, and its clean-up can
    // overwrite errno. So the cause is found by a trial write that stops before it replaces the file.
    const QString path = file.fileName();
    const auto failBeforeReplacing = [&]() -> Result<> {
        return fail("{}: {}", labelOf(path),
                    file.status() == QSettings::FormatError ? "it had lines that could not be read, which were dropped"
                                                            : "cannot write it");
    };
    return makeFolderFor(path).and_then(
        [&] { return saveFile(path, QByteArray(QFileInfo(path).size() + 4096, '\n'), failBeforeReplacing); });
}

} // namespace wadwright
