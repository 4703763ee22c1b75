#pragma once

#include <QByteArray>
#include <QList>

#include <optional>

namespace wadwright::test {

struct ZipItem {
    QByteArray name;
    QByteArray contents;
    std::optional<quint32> claimedSize; ///< In place of the true one.
    bool isLink = false;
};

/// A deflated zip archive, made without libzip and with any names at all.
[[nodiscard]] QByteArray zipOf(const QList<ZipItem>& items);

} // namespace wadwright::test
