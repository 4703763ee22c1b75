#include "core/map/binary/binary_writer.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

#include <QDirIterator>

namespace wadwright::test {
namespace {

QByteArray arrayOf(const ByteVector& bytes) {
    return QByteArrayView(bytes).toByteArray();
}

Map throughLumps(const Map& map) {
    return unwrap(readBinaryMap(unwrap(writeBinaryMap(map)).lumps(), map.format));
}

void verifySameLumps(const QString& path) {
    for (const MapEntry& entry : mapsIn(unwrap(Wad::open(path)))) {
        if (entry.format == MapFormat::Udmf)
            continue;
        const Map map = unwrap(readMap(entry));
        WrittenMap written = unwrap(writeBinaryMap(map, entry.binaryLumps()));
        written.addNodeVertices(Nodes::of(entry, map.vertices.size()).vertices);
        QVERIFY2(arrayOf(written.things) == lumpBytes(entry, "THINGS") &&
                     arrayOf(written.linedefs) == lumpBytes(entry, "LINEDEFS") &&
                     arrayOf(written.sidedefs) == lumpBytes(entry, "SIDEDEFS") &&
                     arrayOf(written.vertexes) == lumpBytes(entry, "VERTEXES") &&
                     arrayOf(written.sectors) == lumpBytes(entry, "SECTORS"),
                 qPrintable(path + ' ' + entry.name.c_str()));
    }
}

} // namespace

class BinaryWriterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void freedoomRoundTripsByteForByte() {
        for (const char* iwad : {"freedoom1", "freedoom2", "freedm"})
            verifySameLumps(freedoomIwad(iwad));
    }

    void corpusMapsRoundTripByteForByte() {
        if (!qEnvironmentVariableIsSet("WADWRIGHT_CORPUS"))
            QSKIP("WADWRIGHT_CORPUS is not set");
        for (QDirIterator files(qEnvironmentVariable("WADWRIGHT_CORPUS"), {"*.wad"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();)
            verifySameLumps(files.next());
    }

    void randomBytesRoundTrip() {
        std::mt19937 random(1);
        const auto noise = [&](int size) {
            QByteArray bytes(size, '\0');
            for (char& byte : bytes)
                byte = static_cast<char>(random() % 3 == 0 ? 0 : random());
            return bytes;
        };
        WadBuilder wad;
        for (const bool hexen : {false, true}) {
            wad.add(hexen ? "HEXEN" : "DOOM").add("THINGS", noise(2000)).add("LINEDEFS", noise(14 * 16 * 10));
            wad.add("SIDEDEFS", noise(30 * 300)).add("VERTEXES", noise(4 * 300)).add("SECTORS", noise(26 * 300));
        }
        verifySameLumps(wad.add("BEHAVIOR").write("noise.wad"));
    }

    void renumbersTheRemainingElementsInOrder() {
        Map map;
        const VertexId gone = map.vertices.add({});
        const VertexId a = map.vertices.add({{1, 2}});
        const VertexId b = map.vertices.add({{3, 4}});
        map.vertices.add({{5, 6}});
        map.vertices.remove(gone);
        map.sectors.remove(map.sectors.add({}));
        map.sidedefs.remove(map.sidedefs.add({}));
        const SidedefId side = map.sidedefs.add({.sector = map.sectors.add({})});
        map.linedefs.add({b, a, side});
        const WrittenMap written = unwrap(writeBinaryMap(map));
        QCOMPARE(arrayOf(written.vertexes), shorts({1, 2, 3, 4}));
        QCOMPARE(arrayOf(written.linedefs), shorts({1, 0, 0, 0, 0, 0, 0xFFFF}));
        QCOMPARE(arrayOf(written.sidedefs), shorts({0, 0}) + padded("-").repeated(3) + shorts({0}));
    }

    void aDanglingReferenceStaysDangling() {
        Map map = playableMap().map;
        const std::uint32_t vertices = map.vertices.size();
        map.linedefs[{0}].back = Ref<Sidedef>::fromFile(1, 0);
        map.linedefs[{1}].back = Ref<Sidedef>::fromFile(900, 0);
        map.linedefs[{1}].end = Ref<Vertex>::fromFile(vertices, 0);
        map.sidedefs[{0}].sector = Ref<Sector>::fromFile(1, 0);
        WrittenMap written = unwrap(writeBinaryMap(map));
        written.addNodeVertices(ByteVector(8));
        const Map read = unwrap(readBinaryMap(written.lumps(), map.format));
        QVERIFY(read.linedefs[{0}].back.isDangling());
        QCOMPARE(read.linedefs[{1}].back.number(), 900U);
        QVERIFY(read.linedefs[{1}].end.isDangling());
        QVERIFY(read.sidedefs[{0}].sector.isDangling());
    }

    void refusesWhatDoesNotFit() {
        const auto after = [](const std::function<void(Map&)>& edit) {
            Map map = playableMap().map;
            edit(map);
            return writeBinaryMap(map);
        };
        VERIFY_ERROR(after([](Map& map) { map.vertices[{2}].position.x = 32768; }), "vertex 2: x is 32768");
        VERIFY_ERROR(after([](Map& map) { map.vertices[{2}].position.y = 0.5; }), "vertex 2: y is 0.5");
        VERIFY_ERROR(after([](Map& map) { map.sectors[{1}].floorHeight = qQNaN(); }), "sector 1: heightfloor");
        VERIFY_ERROR(after([](Map& map) { map.linedefs[{3}].args[1] = 1; }), "linedef 3: the Doom format has no place");
        VERIFY_ERROR(after([](Map& map) { map.things[{0}].type = 65536; }), "thing 0: type is 65536");
        VERIFY_ERROR(after([](Map& map) { map.sidedefs[{4}].upperTexture = map.names.intern("NINELETTE"); }),
                     "sidedef 4: texturetop");
        VERIFY_ERROR(after([](Map& map) { map.sidedefs[{4}].upperTexture = map.names.intern("Ω"); }), "Latin-1");
    }

    void keepsNegativeThingTypes() {
        Map map = playableMap().map;
        map.things[{0}].type = -28672;
        QCOMPARE(throughLumps(map).things[{0}].type, -28672);
        map.things[{0}].type = 65536 - 28672;
        QCOMPARE(throughLumps(map).things[{0}].type, -28672);
    }

    void packsSidedefsOnlyWhenItMust() {
        Map map = playableMap().map;
        QCOMPARE(throughLumps(map).sidedefs.size(), map.sidedefs.size());
        const auto addSide = [&](int x, int y) { return map.sidedefs.add({.offset = {x, y}, .sector = SectorId{0}}); };
        const std::uint32_t first = map.linedefs.size();
        for (int i = 0; i < 33000; ++i)
            map.linedefs.add({VertexId{0}, VertexId{1}, addSide(i % 7, 0), addSide(0, 0), {}, 0, i == 7 ? 48 : 0});
        const Map packed = throughLumps(map);
        QVERIFY(packed.sidedefs.size() < 30);
        for (const LinedefId id : map.linedefs.ids())
            QVERIFY(packed.sidedefs[*packed.linedefs[id].front.id()].offset ==
                    map.sidedefs[*map.linedefs[id].front.id()].offset);
        QVERIFY(packed.linedefs[{first}].front == packed.linedefs[{first + 14}].front);
        QVERIFY(packed.linedefs[{first}].front != packed.linedefs[{first + 7}].front);

        for (const SidedefId id : map.sidedefs.ids())
            map.sidedefs[id].offset = {id.index % 256, id.index / 256};
        VERIFY_ERROR(writeBinaryMap(map), "convert it to UDMF");
    }
};

WADWRIGHT_TEST(BinaryWriterTest);

} // namespace wadwright::test

#include "binary_writer_test.moc"
