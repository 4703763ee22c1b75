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

/// Writes a shell script that acts as the node builder. It is called as `builder -q -R -o OUT IN`.
QString builderScript(const QByteArray& commands) {
    const QString path = writeScratch("a builder; $x", "#!/bin/sh\n" + commands + "\n");
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return path;
}

MapWriteResult withNewNodes(const Map& map, const NodeBuilder& builder = {}) {
    return unwrap(writeMap(map, unwrap(spliceMap(nullptr, emptyMapLumps("MAP01", map.format))), {}, {builder}));
}

/// Returns a map that starts with unused and broken elements, which ZDBSP would drop or renumber. The real lines
/// follow.
Map mapWithUnusedElements() {
    MapBuilder builder;
    Map& map = builder.map;
    map.sectors.add({.tag = 9});
    const VertexId looseVertex = map.vertices.add({{-50, -50}});
    const SidedefId side = map.sidedefs.add({.sector = SectorId{1}});
    map.vertices.add({{-70, -70}});
    map.linedefs.add({looseVertex, looseVertex, side});
    const LinedefId broken = map.linedefs.add({looseVertex, looseVertex, side});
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
        const auto iwad = unwrap(Wad::open(freedoomIwad("freedoom2")));
        for (const char* name : {"MAP01", "MAP07", "MAP12"}) {
            const MapEntry entry = mapIn(iwad, name).value();
            const MapWriteResult write = withNewNodes(unwrap(readMap(entry)));
            QCOMPARE(write.warnings, std::vector<std::string>());
            QCOMPARE(firstNodeError(write.entry), "");
            QVERIFY(lumpBytes(write.entry, "LINEDEFS") == lumpBytes(entry, "LINEDEFS"));
        }
    }

    void buildingNodesDoesNotRenumberOrDropElements_data() {
        QTest::addColumn<QByteArray>("flags");
        QTest::newRow("classic") << QByteArray();
        QTest::newRow("extended") << QByteArray("-X");
    }

    void buildingNodesDoesNotRenumberOrDropElements() {
        QFETCH(const QByteArray, flags);
        const Map map = mapWithUnusedElements();
        const MapWriteResult write = withNewNodes(map, {builderScript("exec zdbsp " + flags + " \"$@\"")});
        QVERIFY(write.hasNodes);
        QCOMPARE(Nodes::of(write.entry, 0).isExtended(), !flags.isEmpty());
        QCOMPARE(firstNodeError(write.entry), "");
        const Map read = unwrap(readMap(write.entry));
        QCOMPARE(read.nodeVertexCount > 0, flags.isEmpty());
        QVERIFY(unwrap(writeBinaryMap(read)) == unwrap(writeBinaryMap(map)));
    }

    void tooManyVerticesGiveExtendedNodes() {
        Map map = mapWithUnusedElements();
        while (map.vertices.size() < 0xFFFE)
            map.vertices.add({});
        Linedef& line = map.linedefs[{3}];
        line.start = map.vertices.add(map.vertices[*line.start.id()]);
        const MapWriteResult write = withNewNodes(map);
        QVERIFY(write.warnings.at(0).contains("extended"));
        QCOMPARE(firstNodeError(write.entry), "");
    }

    void aBadBuilderMeansNoNodes_data() {
        QTest::addColumn<QByteArray>("commands");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* cause, const QByteArray& commands) {
            QTest::newRow(cause) << commands << QByteArray(cause);
        };
        row("was not found", {});
        row("status 3", "exit 3");
        row("printed \"Out of nodes\"", "echo Out of nodes; exit 20");
        row("printed \"Bad seg\"", "echo Bad seg >&2");
        row("crashed", "kill -KILL $$");
        row("did not finish", "exec sleep 600");
        row("wrote no map", "echo junk >\"$4\"");
        row("missing or cut off", "cp \"$5\" \"$4\"");
        OpenMap other(playableMap().map);
        other.saveAs(scratchPath("other.wad"));
        row("of its segs", "cp '" + other.location.path().toUtf8() + "' \"$4\"");
    }

    void aBadBuilderMeansNoNodes() {
        QFETCH(const QByteArray, commands);
        QFETCH(const QByteArray, cause);
        OpenMap open(mapWithUnusedElements());
        open.saveAs(scratchPath("bad builder.wad"));
        open = OpenMap(open.location.path());
        open.map.vertices[{3}].position.x -= 8;
        NodeBuilder builder{commands.isEmpty() ? scratchPath("absent") : builderScript(commands)};
        if (commands.contains("sleep"))
            builder.timeLimit = std::chrono::milliseconds(100);
        const std::string warning = open.save({{builder}}).at(0);
        QVERIFY2(warning.contains("MAP01 has no nodes") && warning.contains(cause.data()), warning.c_str());
        const MapEntry saved = mapEntryIn(open.location.path());
        for (const char* lump : {"SEGS", "SSECTORS", "NODES", "REJECT", "BLOCKMAP"})
            QVERIFY(saved.bytesOf(lump).empty());
        QCOMPARE(saved.bytesOf("VERTEXES").size(), 4 * open.map.vertices.size());

        QVERIFY(open.save().empty());
        QCOMPARE(firstNodeError(mapEntryIn(open.location.path())), "");
    }

    void cancellingEndsAHangingBuilder() {
        const QString started = scratchPath("started");
        const NodeBuilder builder{builderScript("touch '" + started.toUtf8() + "'; exec sleep 6000"),
                                  std::chrono::hours(1)};
        SaveResult result;
        std::jthread worker([&](const std::stop_token& stop) {
            result = saveMapAs(mapWithUnusedElements(), {}, scratchPath("stopped.wad"), {{builder, false, stop}});
        });
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(started), 60'000);
        worker.request_stop();
        worker.join();
        VERIFY_ERROR(result, "cancelled");
        QVERIFY(!QFile::exists(scratchPath("stopped.wad")));
    }

    void noticesAWriteDuringTheBuild() {
        const QString path = WadBuilder().addMap(mapWithUnusedElements()).write("raced.wad");
        OpenMap open(path);
        open.map.vertices[{3}].position.x -= 8;
        const NodeBuilder builder{builderScript("echo more >>'" + path.toUtf8() + "'; exec zdbsp \"$@\"")};
        VERIFY_ERROR(saveMap(open.map, open.location, {{builder}}), "during the save");
        QVERIFY(fileBytes(path).endsWith("more\n"));
    }
};

WADWRIGHT_TEST(NodeBuilderTest);

} // namespace wadwright::test

#include "node_builder_test.moc"
