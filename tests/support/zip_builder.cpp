#include "tests/support/zip_builder.h"

#include <QtEndian>

namespace wadwright::test {
namespace {

template <class Number>
QByteArray numbers(std::initializer_list<qint64> values) {
    QByteArray bytes;
    for (const qint64 value : values) {
        const Number stored = qToLittleEndian(static_cast<Number>(value));
        bytes.append(reinterpret_cast<const char*>(&stored), sizeof stored);
    }
    return bytes;
}

quint32 crc32(const QByteArray& bytes) {
    quint32 crc = ~0U;
    for (const char byte : bytes) {
        crc ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = crc >> 1 ^ ((crc & 1) != 0 ? 0xEDB88320U : 0);
    }
    return ~crc;
}

} // namespace

QByteArray zipOf(const QList<ZipItem>& items) {
    QByteArray body;
    QByteArray directory;
    for (const ZipItem& item : items) {
        // This strips Qt's length prefix, and zlib's header and checksum.
        const QByteArray data = item.contents.isEmpty() ? QByteArray() : qCompress(item.contents).sliced(6).chopped(4);
        const QByteArray header =
            numbers<quint16>({20, 0, data.isEmpty() ? 0 : 8, 0, 33}) +
            numbers<quint32>({crc32(item.contents), data.size(),
                              item.claimedSize.value_or(static_cast<quint32>(item.contents.size()))}) +
            numbers<quint16>({item.name.size(), 0});
        directory += "PK\1\2\x14\3" + header + numbers<quint16>({0, 0, 0, 0, item.isLink ? 0120777 : 0100644}) +
                     numbers<quint32>({body.size()}) + item.name;
        body += "PK\3\4" + header + item.name + data;
    }
    return body + directory + "PK\5\6" + numbers<quint16>({0, 0, items.size(), items.size()}) +
           numbers<quint32>({directory.size(), body.size()}) + numbers<quint16>({0});
}

} // namespace wadwright::test
