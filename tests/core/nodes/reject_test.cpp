#include "core/edit/operations/geometry/delete_and_dissolve.h"
#include "core/edit/operations/geometry/draw_lines.h"
#include "core/edit/operations/transform/move_selection.h"
#include "core/map/convert/conversion.h"
#include "core/map/udmf/udmf_writer.h"
#include "core/nodes/reject.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

namespace wadwright::test {
namespace {

/// Returns three rooms of 256 by 256 in a row from west to east.
Map threeRooms() {
    MapBuilder builder;
    for (const double west : {0, 256, 512})
        builder.box({west, 0}, {west + 256, 256});
    builder.thing(1, {600, 64});
    return builder.map;
}

/// Builds a REJECT lump from rows such as "100 000 010", where a 1 blocks sight.
QByteArray rejectOf(QByteArray rows) {
    rows.replace(" ", "");
    QByteArray table((rows.size() + 7) / 8, '\0');
    for (qsizetype bit = 0; bit < rows.size(); ++bit)
        table[bit / 8] = static_cast<char>(table[bit / 8] | (rows[bit] - '0') << bit % 8);
    return table;
}

QString roomsWithReject(const QByteArray& rows, bool isUdmf) {
    WadBuilder wad;
    if (isUdmf) {
        const Map text = unwrap(convertMap(threeRooms(), formatOnlyTarget({MapFormat::Udmf, "doom"}))).map;
        wad.add("MAP01").add("TEXTMAP", QByteArray::fromStdString(unwrap(writeUdmfMap(text))));
    } else {
        wad.addMap(threeRooms());
    }
    wad.add("REJECT", rejectOf(rows));
    return (isUdmf ? wad.add("ENDMAP") : wad).write("reject.wad");
}

/// Returns the file's REJECT rows for the sectors at the given points, whatever numbers those sectors have.
QByteArray rejectAt(const QString& path, const std::vector<glm::dvec2>& points) {
    const MapEntry entry = mapEntryIn(path);
    const Document document(unwrap(readMap(entry)));
    const QByteArray table = lumpBytes(entry, "REJECT");
    const qsizetype count = document.map().sectors.size();
    if (table.size() != (count * count + 7) / 8)
        return "a table of the wrong size";
    QByteArray rows;
    for (const glm::dvec2 from : points) {
        for (const glm::dvec2 to : points) {
            const qsizetype bit = document.index().sectorAt(from)->index * count + document.index().sectorAt(to)->index;
            rows += (table[bit / 8] >> bit % 8 & 1) != 0 ? '1' : '0';
        }
        rows += ' ';
    }
    return rows.trimmed();
}

std::vector<std::string> saveEdits(OpenMap& open, const Document& document) {
    open.map = document.map();
    return open.save();
}

} // namespace

class RejectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHandMadeRejectFollowsItsSectors_data() {
        QTest::addColumn<bool>("isUdmf");
        QTest::newRow("binary") << false;
        QTest::newRow("UDMF") << true;
    }

    void aHandMadeRejectFollowsItsSectors() {
        QFETCH(const bool, isUdmf);
        const QString path = roomsWithReject("001 011 100", isUdmf);
        const QByteArray original = fileBytes(path);
        OpenMap open(path);
        Document document(open.map);
        // The rooms move by one room's width, so that each lies where its neighbour was.
        VERIFY_OK(transformSelection(document, {.sectors = {{0}, {1}, {2}}}, Transform::move({256, 0})));
        QVERIFY(saveEdits(open, document).empty());
        QCOMPARE(rejectAt(path, {{300, 9}, {600, 9}, {900, 9}}), "001 011 100");

        VERIFY_OK(drawLines(document, {{640, 0}, {640, 256}}, Path::Open));
        VERIFY_OK(drawLines(document, {{800, 64}, {800, 128}, {864, 128}, {864, 64}}, Path::Closed));
        VERIFY_OK(drawLines(document, {{1024, 64}, {1024, 128}, {1100, 128}, {1100, 64}}, Path::Closed));
        VERIFY_OK(deleteSelection(document, {.sectors = {{0}}}));
        QVERIFY(saveEdits(open, document).empty());
        // The points lie in the two halves of the second room, the third room, the sector inside it, and the new room.
        QCOMPARE(rejectAt(path, {{600, 9}, {700, 9}, {900, 9}, {830, 99}, {1050, 99}}),
                 "11110 11110 00000 00000 00000");

        document.jumpTo(0);
        saveEdits(open, document);
        QCOMPARE(fileBytes(path), original);
    }

    void aSplitSectorWithoutOldLinesIsMatchedByPosition() {
        const QString path = roomsWithReject("000 010 000", false);
        OpenMap open(path);
        Document document(open.map);
        for (const double x : {300, 340, 380, 420})
            VERIFY_OK(drawLines(document, {{x, 0}, {x, 256}}, Path::Open));
        saveEdits(open, document);
        QCOMPARE(rejectAt(path, {{9, 9}, {320, 9}, {360, 9}, {400, 9}}), "0000 0111 0111 0111");
    }

    void aRejectWrittenByAnotherToolAfterASaveIsKept() {
        const QString path = roomsWithReject("000 000 000", false);
        OpenMap open(path);
        Document document(open.map);
        VERIFY_OK(deleteSelection(document, {.sectors = {{0}}}));
        saveEdits(open, document);
        WadBuilder tool;
        tool.add("MAP01");
        for (const Lump& lump : open.location.stored()->lumps)
            tool.add(lump.name,
                     lump.name == "REJECT" ? rejectOf("01 00") : lumpBytes(*open.location.stored(), lump.name));
        std::ignore = tool.write("reject.wad");
        QVERIFY(document.undo());
        saveEdits(open, document);
        QCOMPARE(rejectAt(path, {{9, 9}, {300, 9}, {600, 9}}), "000 001 000");
    }

    void aGeneratedRejectIsDroppedAndAHandMadeOneWarnsOfNewNeighbours() {
        for (const bool isHandMade : {false, true}) {
            const QString path = roomsWithReject(isHandMade ? "001 010 100" : "001 000 100", false);
            OpenMap open(path);
            open.map.sidedefs[open.map.linedefs[{2}].back.id().value()].sector = SectorId{2};
            const std::vector<std::string> warnings = open.save();
            QCOMPARE(lumpBytes(mapEntryIn(path), "REJECT"), rejectOf(isHandMade ? "001 010 100" : "000 000 000"));
            QCOMPARE(!warnings.empty() && warnings.front().contains("sectors 0 and 2"), isHandMade);
        }
    }

    void aGeneratedRejectSurvivesMovingTheWholeMap() {
        OpenMap open(roomsWithReject("001 000 100", false));
        Document document(open.map);
        VERIFY_OK(transformSelection(document, {.sectors = {{0}, {1}, {2}}}, Transform::move({1024, 0}), {}));
        saveEdits(open, document);
        QCOMPARE(rejectAt(open.location.path(), {{1088, 64}, {1344, 64}, {1600, 64}}), "001 000 100");
    }

    void noFreedoomRejectIsMistakenForHandMade() {
        for (const char* iwad : {"freedoom1", "freedoom2"})
            for (const MapEntry& entry : mapsIn(unwrap(Wad::open(freedoomIwad(iwad)))))
                QVERIFY2(!isHandMadeReject(entry.bytesOf("REJECT"), unwrap(readMap(entry))), entry.name.c_str());
    }
};

WADWRIGHT_TEST(RejectTest);

} // namespace wadwright::test

#include "reject_test.moc"
