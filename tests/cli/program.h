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

enum class Display { Some, None };

/// The built program, in the scratch folder and with a home of its own.
Run run(const QStringList& arguments, Display display = Display::None);

} // namespace wadwright::test
