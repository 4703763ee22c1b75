#include "core/archive/save_file.h"

#include <QDir>
#include <QSaveFile>

namespace wadwright {

Result<> saveFile(const QString& path, const QByteArray& contents) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() || !file.commit())
        return fail("{}: cannot write it: {}", QDir::toNativeSeparators(path).toStdString(),
                    file.errorString().toStdString());
    return {};
}

} // namespace wadwright
