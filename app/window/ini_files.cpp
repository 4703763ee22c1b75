#include "app/window/ini_files.h"

#include "core/archive/paths.h"
#include "core/archive/save_file.h"
#include "views/panels/notice_bar.h"
#include "views/panels/translate.h"

#include <QSettings>

namespace wadwright {

Result<> checkIniVersion(const QSettings& file, int version) {
    if (file.value("version").toInt() > version)
        return fail("{}: a later release of Wadwright wrote it, so it is left alone", labelOf(file.fileName()));
    return {};
}

Result<> commitIni(QSettings& file) {
    file.sync();
    if (file.status() == QSettings::NoError)
        return {};
    // QSettings gives no cause, so one is found by a trial write that stops short of replacing the file.
    const QString path = file.fileName();
    const auto stop = [&]() -> Result<> {
        return fail("{}: {}", labelOf(path),
                    file.status() == QSettings::FormatError ? "it had lines that could not be read, which were dropped"
                                                            : "cannot write it");
    };
    return makeFolderFor(path).and_then(
        [&] { return saveFile(path, QByteArray(QFileInfo(path).size() + 4096, '\n'), stop); });
}

void warnIfNotStored(NoticeBar& notices, const Result<>& written) {
    if (!written)
        notices.add(
            tr("Your settings may be lost when you quit: %1").arg(QString::fromStdString(written.error().message)));
}

} // namespace wadwright
