#pragma once

#include <QByteArray>
#include <QString>

namespace wadwright::test {

/// In a folder that lasts as long as the test program.
[[nodiscard]] QString scratchPath(const QString& name);
/// Returns the path. Throws if it cannot.
QString writeScratch(const QString& name, const QByteArray& contents);

/// The path of "freedoom1", "freedoom2" or "freedm". Throws if it is not installed.
[[nodiscard]] QString freeIwad(const QString& name);

} // namespace wadwright::test
