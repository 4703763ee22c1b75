#include "core/archive/zip.h"
#include "core/archive/zip_writing.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/zip_builder.h"

namespace wadwright::test {

class ZipTest : public QObject {
    Q_OBJECT

    static Result<Zip> open(const QList<ZipItem>& items, const ZipLimits& limits = {}) {
        return Zip::open(writeScratch("test é.zip", zipOf(items)), limits);
    }

    static QStringList listed(Zip zip) {
        QStringList lines;
        for (const Zip::File& file : zip.files())
            lines << file.path + '=' + unwrap(zip.read(file));
        return lines;
    }

private Q_SLOTS:
    void listsOnlyRealFiles() {
        QCOMPARE(listed(unwrap(open({{"a/"},
                                     {"a\\b.txt", "one"},
                                     {"./a/../é", "two"},
                                     {"empty"},
                                     {"__MACOSX/a/x", "?"},
                                     {"a/._b.txt", "?"},
                                     {"a/.DS_Store", "?"},
                                     {.name = "link", .contents = "a", .isLink = true}}))),
                 (QStringList{"a/b.txt=one", "é=two", "empty="}));
    }

    void refusesPathsThatLeadOutside() {
        for (const char* name : {"../x", "a/../../x", "..\\x", "/x", "C:\\x", "\\\\host\\x"})
            VERIFY_ERROR(open({{"fine", "1"}, {name, "1"}}), "leads out of the archive");
    }

    void refusesWhatIsBeyondItsLimits() {
        const QList<ZipItem> items{{"a", "1", 3 << 20}, {"b", "1", 3 << 20}};
        VERIFY_OK(open(items, {2, 3 << 20, 6 << 20}));
        VERIFY_ERROR(open(items, {.entries = 1}), "2 entries");
        VERIFY_ERROR(open(items, {.fileBytes = 2 << 20}), "a: it unpacks to more than 2 MiB");
        VERIFY_ERROR(open(items, {.totalBytes = 5 << 20}), "more than 5 MiB");
    }

    void noticesDamage() {
        for (const quint32 size : {10U, 2000U}) {
            Zip zip = unwrap(open({{"a", QByteArray(1000, 'x'), size}}));
            VERIFY_ERROR(zip.read(zip.files()[0]), "a: it cannot be unpacked");
        }
        QByteArray bytes = zipOf({{"a", "some text"}});
        VERIFY_ERROR(Zip::open(writeScratch("cut.zip", bytes.chopped(30))), "cut off");
        bytes[33] = static_cast<char>(bytes[33] ^ 4);
        Zip zip = unwrap(Zip::open(writeScratch("flipped.zip", bytes)));
        VERIFY_ERROR(zip.read(zip.files()[0]), "a: it cannot be unpacked");
    }

    void findsTheCommonFolder() {
        QCOMPARE(commonFolder({"a/b/c", "a/b/d/e"}), "a/b/");
        QCOMPARE(commonFolder({"a/b/c", "a/bb/c"}), "a/");
        QCOMPARE(commonFolder({"a/b", "c"}), "");
        QCOMPARE(commonFolder({}), "");
    }

    void savesOneFileAndKeepsTheRest() {
        const QString path = writeScratch("save.zip", zipOf({{"a\\b", "old"}, {"c", "kept"}}));
        VERIFY_OK(saveInZip(path, "a/b", "new"));
        VERIFY_OK(saveInZip(path, "d", "added"));
        QCOMPARE(listed(unwrap(Zip::open(path))), (QStringList{"a/b=new", "c=kept", "d=added"}));
        VERIFY_ERROR(saveInZip(writeScratch("text.zip", "no archive"), "a", "1"), "text.zip: this is not a zip");
        QCOMPARE(QFileInfo(scratchPath("text.zip")).size(), 10);
    }
};

WADWRIGHT_TEST(ZipTest);

} // namespace wadwright::test

#include "zip_test.moc"
