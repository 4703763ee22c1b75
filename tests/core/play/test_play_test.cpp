#include "core/archive/iwad_search.h"
#include "core/game_tables/load_tables.h"
#include "core/map/convert/conversion.h"
#include "core/play/engine_process.h"
#include "tests/support/demo_runner.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"
#include "tests/support/zip_builder.h"

#include <QFile>
#include <QScopeGuard>

namespace wadwright::test {
namespace {

PlayerInput walkToTheSwitch() {
    return PlayerInput().forward(80).use();
}

QString doomIwad(const QString& name = "play/doom2.wad", const std::string& map = "MAP01") {
    Map first = playableMap().map;
    first.name = map;
    return testIwad().addMap(first).write(name);
}

QString hereticIwad() {
    return testIwad().add("M_HTIC").write("play/blasphem.wad");
}

QString hexenIwad(const QByteArray& mapInfo) {
    return testIwad().add("M_HTIC").add("F_SKY").add("MAPINFO", mapInfo).write("play/other.wad");
}

Map inDialect(const Map& map, const Dialect& dialect) {
    static const auto tables = std::make_shared<const GameTables>(unwrap(loadTables(Game::Doom)));
    return unwrap(convertMap(map, TargetEngine(tables, Port::ZDoom, dialect))).map;
}

Map playableAs(const std::string& name, const Dialect& dialect = {}) {
    Map map = inDialect(playableMap().map, dialect);
    map.name = name;
    return map;
}

/// Returns a map that no binary format can store.
Map udmfOnlyMap() {
    Map map = playableAs("MAP01", {MapFormat::Udmf, "dsda"});
    map.sectors[{0}].fields.push_back({"xpanningfloor", 8.0});
    return map;
}

Result<TestPlay> playFor(const Map& map, const QStringList& files, const PlayRequest& request,
                         std::optional<Port> port = {}) {
    return prepareTestPlay(unwrap(openProject({.files = files, .choice = {.port = port}})), map, {}, request);
}

/// Returns the values that follow each use of the option on the engine's command line.
QString valuesOf(const Result<TestPlay>& play, const QString& option) {
    const QStringList command = unwrap(play).command;
    QStringList values;
    bool follows = false;
    for (const QString& word : command) {
        if (word.startsWith(u'-') || word.startsWith(u'+'))
            follows = word == option;
        else if (follows)
            values << word;
    }
    return values.join(u' ');
}

bool isAlive(const QString& pidFile) {
    QFile status("/proc/" + QString::fromLatin1(fileBytes(pidFile).trimmed()) + "/stat");
    return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z ");
}

} // namespace

class TestPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void enginesFinishASavedMapOnlyIfItsExitCanBeReached() {
        OpenMap open(playableMap().map);
        open.saveAs(scratchPath("played.wad"));
        QCOMPARE(enginesReachingExit(open.location.path(), "MAP01", walkToTheSwitch()), 2);
        open.map.sectors[{1}].floorHeight = 32;
        open.save();
        QCOMPARE(enginesReachingExit(open.location.path(), "MAP01", walkToTheSwitch()), 0);
    }

    void playsUnsavedEditsFromTheCamera() {
        OpenMap open(playableAs("DUST"));
        open.saveAs(scratchPath("-a b; $c.wad"));
        const QByteArray saved = fileBytes(open.location.path());
        const auto project = unwrap(openProject({{freedoomIwad("freedoom2"), open.location.path()}}));
        for (const VertexId id : open.map.vertices.ids())
            open.map.vertices[id].position.y += 1000;
        for (const Engine& engine : testEngines()) {
            QString wad;
            {
                const TestPlay play = unwrap(prepareTestPlay(
                    project, open.map, open.location, {.engine = engine, .start = PlayerStart{{480.3, 1064}, -10}}));
                QCOMPARE(play.command.count(project->iwad), 1);
                QCOMPARE(play.command.count(open.location.path()), 1);
                QVERIFY(reachesExit(engine, play.command.sliced(1), play.mapName, PlayerInput().use()));
                wad = play.wad;
            }
            QVERIFY(!QFile::exists(wad));
        }
        QCOMPARE(fileBytes(open.location.path()), saved);
    }

    void aUdmfMapIsTestedInAFormatThatTheEngineReads() {
        const Engine vanilla = testEngines().back();
        const TestPlay play =
            unwrap(testPlayOf(playableAs("MAP01", {MapFormat::Udmf, "doom"}), {freedoomIwad("freedoom2")}, vanilla));
        QVERIFY(reachesExit(vanilla, play.command.sliced(1), play.mapName, walkToTheSwitch()));
    }

    void playsAHubMapFromASecondaryPlayerStart() {
        Map map = playableAs("MAP01", {MapFormat::Hexen});
        map.things[{0}].args[0] = 2;
        const Engine dsda = testEngines().front();
        const TestPlay play = unwrap(testPlayOf(map, {freedoomIwad("freedoom2")}, dsda));
        QVERIFY(reachesExit(dsda, play.command.sliced(1), play.mapName, walkToTheSwitch().withMbf21Complevel()));
    }

    void usesTheBehaviorLumpThatIsOnDiskNow() {
        OpenMap open(playableAs("MAP01", {MapFormat::Hexen}));
        open.saveAs(scratchPath("scripted.wad"));
        const auto project = unwrap(openProject({{doomIwad(), open.location.path()}}));
        WadBuilder compiled;
        for (const Lump& lump : open.location.stored()->wad->lumps())
            compiled.add(lump.name, QByteArrayView(lump.bytes).toByteArray());
        compiled["BEHAVIOR"] += "compiled since";
        QCOMPARE(compiled.write("scripted.wad"), open.location.path());
        open.map.sectors[{0}].light = 99;
        for (const Map& map : {open.map, inDialect(open.map, {MapFormat::Udmf, "zdoom"})}) {
            const TestPlay play =
                unwrap(prepareTestPlay(project, map, open.location, {.engine = mockEngine("gzdoom")}));
            QCOMPARE(lumpBytes(mapEntryIn(play.wad), "BEHAVIOR"), compiled["BEHAVIOR"]);
            QCOMPARE(OpenMap(play.wad).map.sectors[{0}].light, 99);
        }
        QVERIFY(QFile::remove(open.location.path()));
        VERIFY_ERROR(prepareTestPlay(project, open.map, open.location, {.engine = mockEngine("gzdoom")}),
                     "scripted.wad");
    }

    void passesTheComplevelOfTheTarget() {
        const PlayRequest dsda{.engine = mockEngine("dsda-doom")};
        const Map map = playableMap().map;
        const auto level = [&](const QStringList& files, std::optional<Port> port = {}) {
            return valuesOf(playFor(map, files, dsda, port), "-complevel");
        };
        QCOMPARE(level({doomIwad()}), "2");
        QCOMPARE(level({doomIwad("play/doom.wad", "E1M1")}), "3");
        QCOMPARE(level({doomIwad("play/TNT.WAD")}), "4");
        QCOMPARE(level({doomIwad("play/plutonia.wad")}, Port::LimitRemoving), "4");
        QCOMPARE(level({doomIwad()}, Port::Boom), "9");
        QCOMPARE(level({doomIwad()}, Port::Mbf), "11");
        QCOMPARE(level({doomIwad()}, Port::Mbf21), "21");
        QCOMPARE(level({hereticIwad()}), "");
        const QStringList withLump{doomIwad(), WadBuilder().add("COMPLVL", "mbf").write("level.wad")};
        QCOMPARE(level(withLump), "11");
        QCOMPARE(level(withLump, Port::Boom), "9");

        Map withBoom = map;
        withBoom.linedefs[{0}].special = 242;
        QCOMPARE(valuesOf(playFor(withBoom, {doomIwad()}, dsda), "-complevel"), "9");
        const QString vanilla = WadBuilder().add("COMPLVL", "vanilla").write("vanilla.wad");
        QCOMPARE(valuesOf(playFor(withBoom, {doomIwad(), vanilla}, dsda), "-complevel"), "2");
        QCOMPARE(valuesOf(playFor(playableAs("MAP01", {MapFormat::Hexen}), withLump, dsda), "-complevel"), "21");

        const auto levelIn = [&](const Engine& engine, Port port) {
            return valuesOf(playFor(map, {doomIwad()}, {.engine = engine}, port), "-complevel");
        };
        QCOMPARE(levelIn(mockEngine("woof", "Woof 10.5.1"), Port::Boom), "9");
        QCOMPARE(levelIn(mockEngine("woof", "Woof 15.2.0"), Port::Id24), "");
        QCOMPARE(levelIn(mockEngine("woof", "Woof 16.0.0"), Port::Id24), "24");
        for (const char* other : {"chocolate-doom", "gzdoom", "unheard-of"})
            QCOMPARE(levelIn(mockEngine(other), Port::Boom), "");
    }

    void aPatchFileIsPassedWithItsOwnOption() {
        const QString patch = writeScratch("play/own.deh", "Patch File for DeHackEd v3.0\n");
        for (const char* engine : {"dsda-doom", "chocolate-doom", "gzdoom"}) {
            const auto play = playFor(playableMap().map, {doomIwad(), patch}, {.engine = mockEngine(engine)});
            QCOMPARE(valuesOf(play, "-deh"), patch);
            QCOMPARE(unwrap(play).command.count(patch), 1);
        }
    }

    void aStandaloneGameIsPassedAsTheIwad() {
        const QString game =
            writeScratch("play/game.ipk3", zipOf({{"iwadinfo.txt", "IWad { Name = Mine }"},
                                                  {"maps/MAP01.wad", WadBuilder().addMap(playableMap().map).bytes()}}));
        const auto play = playFor(playableMap().map, {game}, {.engine = mockEngine("gzdoom")});
        QCOMPARE(valuesOf(play, "-iwad"), game);
        QCOMPARE(unwrap(play).command.count(game), 1);
    }

    void theUsersArgumentsWin() {
        const PlayRequest request{
            .engine = mockEngine("woof"),
            .options = {.extraArguments = {"-cl", "boom", "-file", "mod.wad", "-skill", "5", "-warp", "7", "-fast"}}};
        const auto play = playFor(playableMap().map, {doomIwad()}, request);
        QCOMPARE(unwrap(play).command.sliced(3).join(u' '),
                 "-file mod.wad " + play->wad + " -cl boom -skill 5 -warp 7 -fast");
    }

    void picksAnEngineThatPlaysTheGameThePortAndTheFormat() {
        const Engine oldDsda = mockEngine("old/dsda-doom", "dsda-doom v0.25.6");
        const Engine newDsda = mockEngine("new/dsda-doom", "dsda-doom v0.29.0");
        const Engine woof = mockEngine("woof", "Woof 10.5.1");
        const Engine gzdoom = mockEngine("gzdoom");
        const Engine doom = mockEngine("chocolate-doom");
        const Engine heretic = mockEngine("chocolate-heretic");
        const Engine hexen = mockEngine("chocolate-hexen");
        const Map map = playableMap().map;
        const Map inHexenFormat = playableAs("MAP01", {MapFormat::Hexen});
        const auto picked = [](const Result<TestPlay>& play) { return unwrap(play).command.front(); };
        const PlayRequest noDsda{.installed = {woof, doom, heretic, hexen}};
        QCOMPARE(picked(playFor(map, {doomIwad()}, noDsda)), woof.program);
        QCOMPARE(picked(playFor(map, {hereticIwad()}, noDsda)), heretic.program);
        QCOMPARE(picked(playFor(inHexenFormat, {hexenIwad("map 1 \"A\"")}, noDsda, Port::Doom)), hexen.program);
        VERIFY_ERROR(playFor(inHexenFormat, {doomIwad()}, noDsda), "install DSDA-Doom, UZDoom, GZDoom");
        QCOMPARE(picked(playFor(inHexenFormat, {doomIwad()}, {.installed = {oldDsda, gzdoom}})), gzdoom.program);
        QCOMPARE(picked(playFor(inHexenFormat, {doomIwad()}, {.installed = {oldDsda}})), oldDsda.program);
        const QString actors = WadBuilder().add("DECORATE", "actor Rock 20000 {}").write("actors.wad");
        VERIFY_ERROR(playFor(inHexenFormat, {doomIwad(), actors}, {.installed = {newDsda}}), "install UZDoom");
        Map with3dFloor = inHexenFormat;
        with3dFloor.linedefs[{0}].special = 160;
        VERIFY_ERROR(playFor(with3dFloor, {doomIwad()}, {.installed = {newDsda}}), "install UZDoom");
        VERIFY_ERROR(playFor(map, {doomIwad()}, {.installed = {doom}}, Port::Boom), "install DSDA-Doom, Woof");
        VERIFY_ERROR(playFor(map, {doomIwad()}, {.installed = {newDsda, woof}}, Port::Id24), "Woof 16.0 or later");
        QCOMPARE(picked(playFor(map, {doomIwad()}, {.installed = {newDsda, gzdoom}}, Port::ZDoom)), gzdoom.program);

        QCOMPARE(picked(playFor(udmfOnlyMap(), {doomIwad()}, {.installed = {oldDsda, newDsda}})), newDsda.program);
        QCOMPARE(picked(playFor(udmfOnlyMap(), {doomIwad()}, {.installed = {oldDsda, gzdoom}})), gzdoom.program);
        VERIFY_ERROR(playFor(udmfOnlyMap(), {doomIwad()}, {.installed = {oldDsda}}), "DSDA-Doom 0.27 or later");
        const auto binary =
            playFor(playableAs("MAP01", {MapFormat::Udmf, "doom"}), {doomIwad()}, {.installed = {newDsda}});
        QCOMPARE(valuesOf(binary, "-complevel"), "2");
        QCOMPARE(mapEntryIn(binary->wad).format, MapFormat::Doom);

        QVERIFY(unwrap(playFor(map, {hereticIwad()}, {.installed = {oldDsda}})).command.contains("-heretic"));
        QVERIFY(unwrap(playFor(inHexenFormat, {hexenIwad("map 1 \"A\"")}, {.installed = {oldDsda}}, Port::Doom))
                    .command.contains("-hexen"));
    }

    void aChosenEngineIsUsedIfItCanLoadTheMap() {
        const Map map = playableMap().map;
        const Engine woof = mockEngine("woof");
        VERIFY_ERROR(playFor(map, {hereticIwad()}, {.engine = woof}), "woof does not play Heretic");
        VERIFY_ERROR(playFor(udmfOnlyMap(), {doomIwad()}, {.engine = woof}), "woof does not read Doom maps in UDMF");
        const TestPlay other =
            unwrap(playFor(map, {hereticIwad()}, {.engine = woof, .installed = {mockEngine("gzdoom")}}));
        QCOMPARE(other.warnings, std::vector<std::string>{"woof does not play Heretic, so gzdoom is used"});
        const TestPlay lesser =
            unwrap(playFor(map, {doomIwad()}, {.engine = mockEngine("chocolate-doom")}, Port::Boom));
        QVERIFY(lesser.warnings.at(0).contains("made for Boom"));
        for (const char* name : {"zandronum", "Helion", "uzdoom-4.14", "unheard-of"})
            QCOMPARE(mapEntryIn(unwrap(testPlayOf(udmfOnlyMap(), {doomIwad()}, mockEngine(name))).wad).format,
                     MapFormat::Udmf);
        VERIFY_OK(testPlayOf(playableAs("MAP01", {MapFormat::Hexen}), {doomIwad()}, mockEngine("eternity")));
    }

    void warpsToAnyName() {
        const auto warp = [](const char* name, const QString& iwad, const char* engine, const Dialect& dialect = {}) {
            const TestPlay play = unwrap(testPlayOf(playableAs(name, dialect), {iwad}, mockEngine(engine)));
            return lumpNames(play.wad).split(' ').front() + ' ' +
                   play.command.sliced(play.command.indexOf("-skill") + 2).join(' ').toUtf8();
        };
        const QString episodic = doomIwad("play/doom.wad", "E1M1");
        QCOMPARE(warp("MAP08", freedoomIwad("freedoom2"), "chocolate-doom"), "MAP08 -warp 8");
        QCOMPARE(warp("E2M3", episodic, "woof"), "E2M3 -warp 2 3");
        QCOMPARE(warp("MAP40", doomIwad(), "dsda-doom"), "MAP40 -warp 40");
        QCOMPARE(warp("MAP40", doomIwad(), "chocolate-doom"), "MAP01 -warp 1");
        QCOMPARE(warp("E2M3", doomIwad(), "dsda-doom"), "MAP01 -warp 1");
        QCOMPARE(warp("DUST", episodic, "woof"), "E1M1 -warp 1 1");
        QCOMPARE(warp("DUST", episodic, "gzdoom"), "DUST +map DUST");
        QCOMPARE(warp("A;QUIT", doomIwad(), "gzdoom"), "MAP01 -warp 1");
        QCOMPARE(warp("E2M3", hereticIwad(), "dsda-doom"), "E2M3 -warp 2 3");

        const QString hexen = hexenIwad("; map 13 \"Not this\" warptrans 9\nmap 2 \"Map\"\nwarptrans 1\nsky1 SKY2 0\n"
                                        "MAP 13 \"B\"\nWarpTrans 8\nmap 21 \"C\"\nmap 22 \"D\"\nwarptrans 8\n");
        const Dialect format{MapFormat::Hexen};
        QCOMPARE(warp("MAP13", hexen, "dsda-doom", format), "MAP13 -warp 8");
        QCOMPARE(warp("MAP21", hexen, "chocolate-hexen", format), "MAP21 -warp 21");
        // No warp number leads to these two maps: an earlier map has the first one's number, and MAPINFO omits the
        // second.
        QCOMPARE(warp("MAP22", hexen, "dsda-doom", format), "MAP02 -warp 1");
        QCOMPARE(warp("MAP01", hexen, "chocolate-hexen", format), "MAP02 -warp 1");
        QCOMPARE(warp("MAP13", hexen, "gzdoom", format), "MAP13 +map MAP13");
    }

    void anArchiveIsUnpackedIfTheEngineCannotReadIt() {
        const QByteArray art = WadBuilder().add("X", "x").bytes();
        const QString path =
            writeScratch("mod.zip", zipOf({{"art.wad", art}, {"flats/a.png", "?"}, {"mod.BEX", "[STRINGS]"}}));
        const auto play = [&](const Engine& engine) {
            return testPlayOf(playableMap().map, {doomIwad(), path}, engine);
        };
        for (const Engine& engine : {mockEngine("dsda-doom"), mockEngine("woof", "Woof 10.5.1")}) {
            const auto unpacked = play(engine);
            QCOMPARE(fileBytes(valuesOf(unpacked, "-file").section(u' ', 0, 0)), art);
            QCOMPARE(fileBytes(valuesOf(unpacked, "-deh")), "[STRINGS]");
            QVERIFY(unpacked->warnings.at(0).contains("reads only the WADs"));
        }
        for (const Engine& engine : {mockEngine("gzdoom"), mockEngine("woof", "Woof 15.0.0")}) {
            const auto whole = play(engine);
            QCOMPARE(valuesOf(whole, "-file"), path + ' ' + whole->wad);
            QCOMPARE(fileBytes(valuesOf(whole, "-deh")), "[STRINGS]");
            QVERIFY(whole->warnings.empty());
        }
    }

    void aFlatpakIsGrantedItsFiles() {
        const Engine engine = mockEngine("flatpak/exports/bin/org.zdoom.GZDoom");
        const TestPlay play = unwrap(testPlayOf(playableMap().map, {doomIwad("play/a:b/doom2.wad")}, engine));
        const QString iwad = valuesOf(play, "-iwad");
        QCOMPARE(iwad, play.folder->filePath("doom2.wad"));
        QCOMPARE(play.command.mid(1, 6),
                 (QStringList{"run", "--die-with-parent", "--filesystem=" + iwad + ":ro",
                              "--filesystem=" + play.wad + ":ro", "org.zdoom.GZDoom", "-iwad"}));
    }

    void saysWhyAMapCannotBePlayed() {
        Map map = playableMap().map;
        PlayRequest request{.engine = mockEngine("engine")};
        VERIFY_ERROR(playFor(map, {}, request), "needs an IWAD");
        map.things.remove({0});
        VERIFY_ERROR(playFor(map, {doomIwad()}, request), "no start");
        request.start = {{64, 64}, 100};
        QCOMPARE(OpenMap(unwrap(playFor(map, {doomIwad()}, request)).wad).map.things[{0}].angle, 90);
        request.builder.program = "no-such-builder";
        VERIFY_ERROR(playFor(map, {doomIwad()}, request), "no nodes");
    }

    void findsEngines() {
        const Engine woof = mockEngine("games/woof");
        for (const char* name : {"games/uzdoom", "games/chocolate-hexen"})
            std::ignore = mockEngine(name);
        QStringList names;
        for (const Engine& engine : findEngines({scratchPath("games")}))
            names << engine.name;
        QCOMPARE(names, (QStringList{"Woof", "UZDoom", "Chocolate Hexen"}));
        QVERIFY(QFile::link(woof.program, scratchPath("games/boom")));
        QCOMPARE(unwrap(engineAt(scratchPath("games/boom"))).type, woof.type);
        VERIFY_ERROR(engineAt(scratchPath("games/absent")), "no such program");
    }

    void findsIwadsInSteamsLibraries() {
        const auto restore = qScopeGuard([location = qgetenv("HOME")] { qputenv("HOME", location); });
        qputenv("HOME", scratchPath("player").toUtf8());
        const auto install = [](const QString& path) { return QFileInfo(writeScratch(path, "x")).canonicalFilePath(); };
        const QString hexen = install("player/.steam/steam/steamapps/common/Hexen/base/HEXEN.WAD");
        const QString heretic = install("big disk/steamapps/common/Heretic + Hexen/dos/base/heretic/HERETIC.WAD");
        const QString tnt = install("big disk/steamapps/common/Ultimate Doom/base/tnt/TNT.WAD");
        writeScratch("player/.steam/steam/config/libraryfolders.vdf",
                     "\"libraryfolders\"\n{\n\"1\"\n{\n\"path\"\t\t\"" + scratchPath("big disk").toUtf8() +
                         "\"\n}\n}\n");
        QVERIFY(findIwads(iwadFolders(), {}, Game::Hexen).contains(hexen));
        QVERIFY(findIwads(iwadFolders(), {}, Game::Heretic).contains(heretic));
        QVERIFY(findIwads(iwadFolders()).contains(tnt));
    }

    void anEngineBehindAWrapperScriptEnds_data() {
        QTest::addColumn<QByteArray>("ending");
        QTest::addColumn<bool>("waits");
        QTest::addRow("the wrapper waits") << QByteArray("; true") << true;
        QTest::addRow("the wrapper has left") << QByteArray(" &") << false;
    }

    void anEngineBehindAWrapperScriptEnds() {
        if (!QFile::exists("/proc/self/stat"))
            QSKIP("This system has no /proc");
        QFETCH(const QByteArray, ending);
        QFETCH(const bool, waits);
        const QString pidFile = scratchPath("engine.pid");
        const Engine wrapper =
            mockEngine("wrapper", {},
                       R"(sh -c 'trap "" TERM; echo $$ > "$0.new"; mv "$0.new" "$0"; exec sleep 60' "$1")" + ending);
        for (const bool isDestroyed : {true, false}) {
            QFile::remove(pidFile);
            auto process = std::make_unique<EngineProcess>();
            process->launch({wrapper.program, pidFile});
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(pidFile), 30'000);
            QVERIFY(isAlive(pidFile));
            QTRY_COMPARE_WITH_TIMEOUT(process->state() == QProcess::Running, waits, 30'000);
            if (isDestroyed)
                process.reset();
            else
                process.release()->endAndDeleteLater();
            QTRY_VERIFY_WITH_TIMEOUT(!isAlive(pidFile), 30'000);
        }
    }
};

WADWRIGHT_TEST(TestPlayTest);

} // namespace wadwright::test

#include "test_play_test.moc"
