#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace wadwright::test {

class CommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        DoorMap rooms;
        rooms.builder.thing(2012, {200, 64});
        WadBuilder wad = testIwad().addMap(rooms.builder.map);
        wad["VERTEXES"] += shorts({1, 1});
        std::ignore = wad.write("door é.wad");
        writeScratch("model.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        writeScratch("cut.wad", wad.bytes().chopped(9));
    }

    void helpAndVersionNeedNoDisplay() {
        QVERIFY(run({"--version"}).out.startsWith("wadwright 0."));
        const Run help = run({"--help"});
        QVERIFY(help.status == 0 && help.out.contains("--screenshot") && help.out.contains("wadwright render"));
        const Run render = run({"render", "--help"});
        QVERIFY(render.status == 0 && render.out.startsWith("Usage: wadwright render") &&
                render.out.contains("--turn"));
    }

    void infoReportsTheFilesElementCounts() {
        const QJsonObject expected{{"name", "MAP01"}, {"format", "doom"}, {"vertices", 9}, {"linedefs", 10},
                                   {"sidedefs", 12},  {"sectors", 3},     {"things", 2}};
        QCOMPARE(run({"info", "door é.wad", "--json"})["maps"].toArray(), QJsonArray{expected});
        QVERIFY(run({"info", "door é.wad"}).out.simplified().endsWith("MAP01 doom 9 10 12 3 2"));
    }

    void checkExitsWithOneOnlyForErrors() {
        const Run nodeless = run({"check", "door é.wad", "--json"});
        QCOMPARE(nodeless.status, 1);
        QCOMPARE(nodeless["problems"][0]["check"], "missing-nodes");

        writeScratch("nothing.js", "");
        QCOMPARE(run({"script", "nothing.js", "door é.wad", "-o", "built.wad"}).status, 0);
        const Run warned = run({"check", "door é.wad", "built.wad", "--json"});
        QCOMPARE(warned.status, 0);
        QCOMPARE(warned["problems"].toArray().size(), 1);
        QCOMPARE(warned["problems"][0]["element"], "lump");
        QCOMPARE(warned["maps"][0]["port"], "vanilla");

        DoorMap rooms;
        WadBuilder wad;
        wad.addMap(rooms.builder.map);
        rooms.builder.map.name = "MAP02";
        rooms.builder.thing(31999, {200, 64});
        std::ignore = wad.addMap(rooms.builder.map).write("two.wad");
        for (const char* map : {"MAP01", "MAP02"})
            QCOMPARE(run({"script", "nothing.js", "two.wad", "--map", map, "-o", "two.wad"}).status, 0);
        const Run failed = run({"check", "door é.wad", "two.wad", "--json"});
        QCOMPARE(failed.status, 1);
        const QJsonObject expected{
            {"map", "MAP02"},      {"check", "unknown-thing"},
            {"severity", "error"}, {"element", "thing"},
            {"index", 1},          {"message", "Thing 1 has type 31999, which neither Doom nor an open file defines"}};
        QCOMPARE(failed["problems"][1].toObject(), expected);
        QCOMPARE(run({"check", "door é.wad", "two.wad", "--map", "map01"}).status, 0);
        QVERIFY(run({"check", "door é.wad", "two.wad", "--port", "boom"})
                    .out.endsWith("0 errors and 3 warnings in 2 maps.\n"));
        QVERIFY(run({"check", "door é.wad", "--game", "heretic"}).out.contains("neither Heretic"));
        for (const QStringList& refused :
             {QStringList{"cut.wad"}, {"model.obj"}, {"two.wad", "--port", "bom"}, {"two.wad", "--map", "MAP77"}})
            QCOMPARE(run(QStringList{"check"} + refused).status, 2);
    }

    void checkContinuesAfterAnUnreadableMap() {
        DoorMap rooms;
        WadBuilder wad;
        wad.addMap(rooms.builder.map)["THINGS"] += 'x';
        rooms.builder.map.name = "MAP02";
        std::ignore = wad.addMap(rooms.builder.map).write("half.wad");
        const Run half = run({"check", "door é.wad", "half.wad", "--json"});
        QCOMPARE(half.status, 1);
        QCOMPARE(half["problems"][0]["map"], "MAP01");
        QCOMPARE(half["problems"][0]["check"], "unreadable-map");
        QCOMPARE(half["maps"][0]["name"], "MAP02");
        QCOMPARE(run({"check", "door é.wad", "half.wad", "--map", "MAP01"}).status, 2);
    }

    void infoListsTheLastFilesModels() {
        QFile model(QString(demoPack) + "/warden.glb");
        QVERIFY(model.open(QIODevice::ReadOnly));
        const Run info = run({"info", "door é.wad", writeScratch("warden.glb", model.readAll()), "--json"});
        QCOMPARE(info["maps"].toArray().size(), 0);
        const QJsonValue warden = info["models"][0];
        QCOMPARE(warden["name"], "warden");
        QVERIFY(warden["skinned"].toBool() && warden["joints"].toInt() > 8 && warden["triangles"].toInt() > 300);
        QCOMPARE(warden["clips"].toArray(), (QJsonArray{"idle", "walk", "attack", "death"}));
    }

    void batchesPrintsTheBatchTable() {
        const Run merged = run({"batches", "door é.wad", "--map", "map01", "--json"});
        QCOMPARE(merged["draws"], 1);
        QVERIFY(merged["batches"][0]["sector"].isNull());
        const Run bySector = run({"batches", "door é.wad", "--strategy", "sector", "--json"});
        QCOMPARE(bySector["draws"], 9);
        QCOMPARE(bySector["triangles"], merged["triangles"]);
        int indices = 0;
        for (const QJsonValue batch : bySector["batches"].toArray()) {
            QVERIFY(batch["sector"].isDouble() && batch["material"].toString().contains(':'));
            QCOMPARE_GE(batch["first_index"].toInt(), indices);
            QCOMPARE_LE(32 *
                            (batch["base_vertex"].toInt() + batch["min_index"].toInt() + batch["vertex_count"].toInt()),
                        bySector["vertex_bytes"].toInt());
            indices += batch["index_count"].toInt();
        }
        QCOMPARE(indices, 3 * bySector["triangles"].toInt());
        QCOMPARE_LE(4 * indices, bySector["index_bytes"].toInt());
    }

    void renderDrawsWithEachApiAndWithoutADisplay() {
        for (const auto& [api, display] : {std::pair("opengl", Display::Available),
                                           std::pair("vulkan", Display::Available), std::pair("", Display::None)}) {
            QStringList arguments{"render", "door é.wad", "-o", "view.png", "--turn", "3", "--json"};
            if (display == Display::Available)
                arguments << "--api" << api;
            QFile::remove(scratchPath("view.png"));
            const Run render = run(arguments, display);
            QVERIFY2(render.status == 0, render.err);
            QCOMPARE(render["api"], display == Display::Available ? api : "vulkan");
            QCOMPARE(render["draws"], 2);
            QVERIFY(render["load_ms"].toDouble() > 0 && !render["device"].toString().isEmpty());
            QVERIFY(render["frame_ms"]["median"].toDouble() > 0 &&
                    render["frame_ms"]["p95"].toDouble() >= render["frame_ms"]["mean"].toDouble());
            const QImage picture(scratchPath("view.png"));
            QCOMPARE(picture.size(), QSize(1280, 720));
            QCOMPARE(picture.pixelColor(640, 360), paletteColour(wallIndex));
            QCOMPARE(picture.pixelColor(640, 490), paletteColour(spriteIndex));
        }
    }

    void renderAppliesItsFlags() {
        const Run render = run({"render", "door é.wad", "-o", "down.png", "--camera", "100,64,50,-90,-90", "--size",
                                "64x48", "--strategy", "surface", "--no-cull", "--no-things", "--json"});
        QCOMPARE(render["draws"], run({"batches", "door é.wad", "--strategy", "surface", "--json"})["draws"]);
        const QImage picture(scratchPath("down.png"));
        QCOMPARE(picture.size(), QSize(64, 48));
        QCOMPARE(picture.pixelColor(32, 24), paletteColour(floorIndex));
    }

    void exportWritesAModel() {
        const Run exported = run({"export", "door é.wad", "--map", "MAP01", "-o", "level.glb", "--json"});
        QCOMPARE(exported["triangles"], 28);
        QCOMPARE(run({"info", "level.glb", "--json"})["models"][0]["triangles"], 28);
    }

    void screenshotSavesTheWholeWindow() {
        for (const char* api : {"opengl", "vulkan"}) {
            const QString name = QString(api) + ".png";
            const Run shot = run({"door é.wad", "--api", api, "--screenshot", name}, Display::Available);
            QVERIFY2(shot.status == 0, shot.err);
            const QImage picture(scratchPath(name));
            QCOMPARE(picture.size(), QSize(1280, 800));
            QCOMPARE(picture.pixelColor(940, 260), paletteColour(wallIndex));
        }
    }

    void badArgumentsAreRefused_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<Display>("display");
        const auto row = [](const char* arguments, const char* cause, Display display = Display::None) {
            QTest::newRow(arguments) << arguments << cause << display;
        };
        row("info", "no file was given");
        row("info cut.wad --json", "cut.wad: the directory");
        row("info absent.wad WAD", "absent.wad: there is no such file");
        row("batches WAD --map MAP99", "there is no map MAP99");
        row("batches WAD --strategy best", "no strategy \"best\"");
        row("batches WAD --frobnicate", "frobnicate");
        row("render WAD", "-o OUT.png");
        row("render cut.wad -o no.png", "cut.wad");
        row("render WAD -o no.png --size 0x5", "--size");
        row("render WAD -o no.png --size 99999x99999", "--size");
        row("render WAD -o no.png --camera 1,2,3", "five numbers");
        row("render WAD -o no.png --camera 1,2,nan,4,5", "five numbers");
        row("render WAD -o no.png --turn 0", "--turn");
        row("render WAD -o no.png --api metal", "\"metal\" is not available");
        row("render WAD -o no.png --api opengl", "opengl is not available");
        row("render WAD -o absent/no.png", "cannot write it");
        row("render WAD -o WAD", "must end in .png");
        row("WAD --screenshot WAD", "must end in .png");
        row("export WAD model.obj -o ./model.obj", "would be lost");
        row("inf WAD", "neither a command nor a file", Display::Available);
        row("export WAD -o no.png", ".glb or .obj");
        row("WAD --screenshot no.png", "no display");
        row("cut.wad --screenshot no.png", "cut.wad: the directory", Display::Available);
    }

    void badArgumentsAreRefused() {
        QFETCH(const QString, arguments);
        QFETCH(const QString, cause);
        QFETCH(const Display, display);
        const Run refused = run(arguments.split(' ').replaceInStrings("WAD", "door é.wad"), display);
        QVERIFY2(refused.err.contains(cause.toUtf8()), refused.err);
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.out.isEmpty() && !QFile::exists(scratchPath("no.png")));
    }
};

WADWRIGHT_TEST(CommandsTest);

} // namespace wadwright::test

#include "commands_test.moc"
