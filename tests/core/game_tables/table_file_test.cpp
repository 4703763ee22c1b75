#include "core/game_tables/table_file.h"
#include "tests/support/registry.h"

#include <QTemporaryFile>

using namespace wadwright;

class TableFileTest : public QObject {
    Q_OBJECT

    static Result<> read(const QByteArray& json) {
        QTemporaryFile file;
        if (!file.open() || file.write(json) != json.size() || !file.flush())
            return fail("cannot write a temporary file");
        return readTableFile(file.fileName(), "shapes", [](TableEntry& entry) {
            if (!entry.isFor(Game::Doom))
                return;
            entry.integer("sides");
            entry.choice<bool>("fill", {{"solid", true}}, false);
        });
    }

    static Result<> readEntries(const QByteArray& entries) {
        return read(R"({"format": "shapes", "version": 1, "entries": [)" + entries + "]}");
    }

private Q_SLOTS:
    void refusesOtherFiles() {
        VERIFY_ERROR(readTableFile(":/games/absent.json", "shapes", {}), "absent.json: ");
        VERIFY_ERROR(read("{]"), "line 1, column 2");
        VERIFY_ERROR(read(R"({"format": "sounds", "version": 1, "entries": []})"), "not a shapes table");
        VERIFY_ERROR(read(R"({"format": "shapes", "version": 2, "entries": []})"), "only version 1");
    }

    void skipsEntriesForOtherGames() {
        VERIFY_OK(readEntries(R"({"games": ["hexen"], "corners": 3})"));
        VERIFY_ERROR(readEntries(R"({"games": ["hexen", "doom"]})"), R"("sides" is missing)");
        VERIFY_ERROR(readEntries(R"({"games": ["hexxen"], "sides": 3})"), R"("games" cannot be "hexxen")");
    }

    void errorsNameTheEntryAndField() {
        VERIFY_OK(readEntries(R"({"sides": 3}, {"sides": 4, "fill": "solid"})"));
        VERIFY_ERROR(readEntries(R"({"sides": 3}, {})"), R"(entry 2: "sides" is missing)");
        VERIFY_ERROR(readEntries(R"({"sides": "3"})"), "wrong type");
        VERIFY_ERROR(readEntries(R"({"sides": 3.5})"), "not a whole number");
        VERIFY_ERROR(readEntries(R"({"sides": 3, "fill": "plaid"})"), R"("fill" cannot be "plaid")");
        VERIFY_ERROR(readEntries(R"({"sides": 3, "fil": "solid"})"), R"("fil" is not a field)");
    }
};

WADWRIGHT_TEST(TableFileTest);
#include "table_file_test.moc"
