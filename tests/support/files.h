#pragma once

#include <QByteArray>
#include <QString>

namespace wadwright::test {

/// Returns a path in a temporary folder that exists as long as the test program runs.
[[nodiscard]] QString scratchPath(const QString& name);
/// Writes a file in the scratch folder and returns its path. Throws on failure.
QString writeScratch(const QString& name, const QByteArray& contents);

/// Returns the path of "freedoom1", "freedoom2" or "freedm". Throws if that IWAD is not installed.
[[nodiscard]] QString freedoomIwad(const QString& name);

} // namespace wadwright::test
