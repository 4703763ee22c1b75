#pragma once

#include <QByteArray>
#include <QList>

#include <optional>

namespace wadwright::test {

struct ZipItem {
    QByteArray name;
    QByteArray contents;
    std::optional<quint32> claimedSize; ///< If set, this is written instead of the real size.
    bool isLink = false;
};

/// Returns a deflated zip archive. It is built without libzip, so its entries can have any name, even an invalid one.
[[nodiscard]] QByteArray zipOf(const QList<ZipItem>& items);

} // namespace wadwright::test
