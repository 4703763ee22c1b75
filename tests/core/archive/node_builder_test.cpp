#include "core/archive/map_splicing.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

#include <QFile>

#include <thread>

namespace wadwright::test {
namespace {

/// It is called as `builder -q -R -o OUT IN`.
QString builderScript(const QByteArray& commands) {
    const QString path = writeScratch("a builder; $x", "#!/bin/sh\n" + commands + "\n");
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return path;
}

MapWrite withNewNodes(const Map& map, const NodeBuilder& builder = {}) {
    return must(writeMap(map, must(spliceMap(nullptr, emptyMapLumps("MAP01", map.format))), {}, {builder}));
}

/// With what ZDBSP would drop or renumber, ahead of the lines that matter.
Map untidyMap() {
    MapBuilder builder;
    Map& map = builder.map;
    map.sectors.add({.tag = 9});
    const VertexId lone = map.vertices.add({{-50, -50}});
    const SidedefId side = map.sidedefs.add({.sector = SectorId{1}});
    map.vertices.add({{-70, -70}});
    map.linedefs.add({lone, lone, side});
    const LinedefId broken = map.linedefs.add({lone, lone, side});
    const SectorId room = builder.polygon({{0, 0}, {0, 500}, {700, 530}, {640, 0}});
    builder.outline(room, {{100, 100}, {230, 130}, {170, 290}});
    builder.outline(room, {{400, 200}, {530, 230}, {470, 390}});
    Linedef& line = builder.line({0, 0}, {0, 500});
    line.start = map.vertices.add({{0, 0}});
    map.linedefs[broken].end = Ref<Vertex>::fromFile(5000, 0);
    return map;
}

} // namespace

class NodeBuilderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void segsLieOnTheirLinesInFreedoom() {
        const auto iwad = must(Wad::open(freeIwad("freedoom2")));
        for (const char* name : {"MAP01", "MAP07", "MAP12"}) {
            const MapEntry entry = mapIn(iwad, name).value();
            const MapWrite write = withNewNodes(must(readMap(entry)));
            QCOMPARE(write.warnings, std::vector<std::string>());
            QCOMPARE(nodeFault(write.entry), "");
            QVERIFY(lumpBytes(write.entry, "LINEDEFS") == lumpBytes(entry, "LINEDEFS"));
        }
    }

    void theMapIsNotTidied_data() {
        QTest::addColumn<QByteArray>("flags");
        QTest::newRow("classic") << QByteArray();
        QTest::newRow("extended") << QByteArray("-X");
    }

    void theMapIsNotTidied() {
        QFETCH(const QByteArray, flags);
        const Map map = untidyMap();
        const MapWrite write = withNewNodes(map, {builderScript("exec zdbsp " + flags + " \"$@\"")});
        QVERIFY(write.hasNodes);
        QCOMPARE(Nodes::of(write.entry, 0).isExtended(), !flags.isEmpty());
        QCOMPARE(nodeFault(write.entry), "");
        const Map read = must(readMap(write.entry));
        QCOMPARE(read.nodeVertexCount > 0, flags.isEmpty());
        QVERIFY(must(writeBinaryMap(read)) == must(writeBinaryMap(map)));
    }

    void outgrowsSixteenBitsOfVertices() {
        Map map = untidyMap();
        while (map.vertices.size() < 0xFFFE)
            map.vertices.add({});
        Linedef& line = map.linedefs[{3}];
        line.start = map.vertices.add(map.vertices[*line.start.id()]);
        const MapWrite write = withNewNodes(map);
        QVERIFY(write.warnings.at(0).contains("extended"));
        QCOMPARE(nodeFault(write.entry), "");
    }

    void aBadBuilderMeansNoNodes_data() {
        QTest::addColumn<QByteArray>("commands");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* cause, const QByteArray& commands) {
            QTest::newRow(cause) << commands << QByteArray(cause);
        };
        row("was not found", {});
        row("status 3", "exit 3");
        row("said \"Out of nodes\"", "echo Out of nodes; exit 20");
        row("said \"Bad seg\"", "echo Bad seg >&2");
        row("crashed", "kill -KILL $$");
        row("did not finish", "exec sleep 600");
        row("wrote no map", "echo junk >\"$4\"");
        row("missing or cut off", "cp \"$5\" \"$4\"");
        OpenMap other(playableMap().map);
        other.saveAs(scratchPath("other.wad"));
        row("of its segs", "cp '" + other.home.path().toUtf8() + "' \"$4\"");
    }

    void aBadBuilderMeansNoNodes() {
        QFETCH(const QByteArray, commands);
        QFETCH(const QByteArray, cause);
        OpenMap open(untidyMap());
        open.saveAs(scratchPath("bad builder.wad"));
        open = OpenMap(open.home.path());
        open.map.vertices[{3}].position.x -= 8;
        NodeBuilder builder{commands.isEmpty() ? scratchPath("absent") : builderScript(commands)};
        if (commands.contains("sleep"))
            builder.timeLimit = std::chrono::milliseconds(100);
        const std::string warning = open.save({{builder}}).at(0);
        QVERIFY2(warning.contains("MAP01 has no nodes") && warning.contains(cause.data()), warning.c_str());
        const MapEntry saved = entryIn(open.home.path());
        for (const char* lump : {"SEGS", "SSECTORS", "NODES", "REJECT", "BLOCKMAP"})
            QVERIFY(saved.bytesOf(lump).empty());
        QCOMPARE(saved.bytesOf("VERTEXES").size(), 4 * open.map.vertices.size());

        QVERIFY(open.save().empty());
        QCOMPARE(nodeFault(entryIn(open.home.path())), "");
    }

    void aStopEndsAHangingBuilder() {
        const QString started = scratchPath("started");
        const NodeBuilder builder{builderScript("touch '" + started.toUtf8() + "'; exec sleep 6000"),
                                  std::chrono::hours(1)};
        SaveResult result;
        std::jthread worker([&](const std::stop_token& stop) {
            result = saveMapAs(untidyMap(), {}, scratchPath("stopped.wad"), {{builder, false, stop}});
        });
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(started), 60'000);
        worker.request_stop();
        worker.join();
        VERIFY_ERROR(result, "cancelled");
        QVERIFY(!QFile::exists(scratchPath("stopped.wad")));
    }

    void noticesAWriteDuringTheBuild() {
        const QString path = WadBuilder().addMap(untidyMap()).write("raced.wad");
        OpenMap open(path);
        open.map.vertices[{3}].position.x -= 8;
        const NodeBuilder builder{builderScript("echo more >>'" + path.toUtf8() + "'; exec zdbsp \"$@\"")};
        VERIFY_ERROR(saveMap(open.map, open.home, {{builder}}), "during the save");
        QVERIFY(fileBytes(path).endsWith("more\n"));
    }
};

WADWRIGHT_TEST(NodeBuilderTest);

} // namespace wadwright::test

#include "node_builder_test.moc"
