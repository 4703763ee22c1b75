#pragma once

#include <QJsonDocument>
#include <QJsonValue>
#include <QStringList>

namespace wadwright::test {

struct Run {
    int status = -1;
    QByteArray out;
    QByteArray err;

    [[nodiscard]] QJsonValue operator[](const char* key) const { return QJsonDocument::fromJson(out)[key]; }
};

enum class Display { Available, None };

/// Runs the built program in the scratch folder, with a separate home directory.
Run run(const QStringList& arguments, Display display = Display::None);

} // namespace wadwright::test
