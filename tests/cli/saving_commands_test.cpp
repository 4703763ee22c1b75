#include "tests/support/demo_runner.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/wad_builder.h"
#include "tests/support/zip_builder.h"

#include <QDir>
#include <QProcess>
#include <QStringEncoder>

namespace wadwright::test {
namespace {

/// Runs a shell command in the scratch folder, with the program as $0. Returns its output followed by its exit status.
QByteArray shell(const QString& command) {
    QProcess process;
    process.setWorkingDirectory(scratchPath(""));
    process.start("sh",
                  {"-c",
                   "unset DISPLAY WAYLAND_DISPLAY; export XDG_DATA_HOME=\"$PWD/data\"; " + command + " 2>&1; printf $?",
                   WADWRIGHT_PROGRAM});
    process.waitForFinished(120'000);
    return process.readAll();
}

QByteArray outputOf(const QString& arguments) {
    return shell("\"$0\" " + arguments);
}

QByteArray scratchBytes(const QString& name) {
    return fileBytes(scratchPath(name));
}

} // namespace

class SavingCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        writeScratch("in.wad", WadBuilder().add("NOTES", "kept").addMap(playableMap().map).bytes() + "slack");
        QVERIFY(QFile::copy(freedoomIwad("freedoom1"), scratchPath("game.wad")));
        writeScratch("nothing.js", "");
        writeScratch("turn.js", "map.things[0].angle = 45; console.log(map.name, 1 + 1)");
    }

    void aScriptIsLimitedToWhatItsTargetSupports() {
        const QByteArray room = "map.draw([[0, 0], [0, 256], [256, 256], [256, 0]]); const room = map.sectors[0];";
        writeScratch("half.js", room + "room.heightfloor = 8.5; console.log(room.heightfloor)");
        const QByteArray rounded = outputOf("script half.js --new MAP01 --format udmf -o half.wad");
        QVERIFY2(rounded.contains("fractions were rounded") && rounded.contains("9\n"), rounded);
        QVERIFY(scratchBytes("half.wad").contains("heightfloor = 9;"));

        writeScratch("text.js", room + "room.gravity = 'low'");
        QVERIFY(outputOf("script text.js --new MAP01 --format udmf -o low.wad").endsWith("must be a number\n2"));

        writeScratch("secret.js", room + "room.special = 128");
        QCOMPARE(outputOf("script secret.js --new MAP01 -o secret.wad"), "0");
        QVERIFY(outputOf("script secret.js --new MAP01 --port vanilla -o secret.wad")
                    .endsWith("crash the game. Use another special, or choose another port (File > Game and Port, or "
                              "--port)\n2"));
        QVERIFY(outputOf("script nothing.js --new MAP01 --format udmf --port boom -o boom.wad").endsWith("Boom\n2"));

        writeScratch("later.js", "map.sectors[0].special = 128");
        QVERIFY(outputOf("script later.js in.wad -o later.wad").endsWith("and now needs Boom\n0"));
        writeScratch("unknown.js", "map.addThing({ type: 31000, x: 64, y: 64 })");
        const QByteArray guessed = outputOf("script unknown.js in.wad -o unknown.wad");
        QVERIFY2(guessed.contains("would crash Vanilla engines") && guessed.endsWith("\n0"), guessed);
        QVERIFY(outputOf("script unknown.js in.wad --port vanilla -o never.wad").endsWith("\n2"));
        QVERIFY(!QFile::exists(scratchPath("never.wad")));
    }

    void aChosenPortRefusesOnlyWhatAScriptLeavesBroken() {
        const QByteArray room = "map.draw([[0, 0], [0, 64], [64, 0]]); const wall = map.lineAt(0, 32);";
        const auto run = [&](const QByteArray& script, const QString& port) {
            writeScratch("rules.js", room + script);
            return outputOf("script rules.js game.wad --new MAP02 -o rules.wad" + port);
        };
        const QByteArray texture = "wall.front.texturemiddle = 'NOSUCH'";
        QVERIFY(run(texture, " --port vanilla").contains("line 1: linedef 0: texture NOSUCH, which no open file has"));
        const QByteArray guessed = run(texture, "");
        QVERIFY2(guessed.contains("would crash Vanilla engines") && guessed.endsWith("\n0"), guessed);
        QVERIFY(run("wall.special = 1", " --port vanilla").contains("a manual door, on a line that has no sector"));
        QCOMPARE(run("wall.special = 1; map.draw([[0, 0], [0, 64], [-64, 0]])", " --port vanilla"), "0");
    }

    void aGuessedPortRefusesCrashesThatNoMissingFileExplains() {
        const auto run = [&](const QByteArray& script, const QString& arguments) {
            writeScratch("crash.js", script);
            return outputOf("script crash.js " + arguments);
        };
        const QByteArray room = "const [room] = map.draw([[0, 0], [0, 64], [64, 0]]).sectors; const wall = "
                                "map.lineAt(0, 32);";
        for (const QByteArray crash : {"wall.twosided = true;", "wall.special = 1;", "room.special = 20;",
                                       "room.texturefloor = '-';", "wall.special = 1024;"}) {
            const QByteArray refusal = run(room + crash, "--new MAP01 -o crash.wad");
            QVERIFY2(refusal.contains("crash.js: MAP01 is taken to be a map for ") && refusal.endsWith("--port)\n2"),
                     crash + refusal);
            QVERIFY(!QFile::exists(scratchPath("crash.wad")));
        }
        // The map needs Boom, which tolerates the flag.
        QCOMPARE(run(room + "wall.twosided = true; room.special = 128", "--new MAP01 -o boomflag.wad"), "0");
        QCOMPARE(run(room + "wall.twosided = true", "--new MAP01 --port boom -o flag.wad"), "0");
        // A fault that the map already had can be split, but not spread.
        QVERIFY(run("map.split(map.lineAt(0, 32), 0, 32)", "flag.wad -o split.wad").endsWith("0"));
        const QByteArray before = scratchBytes("flag.wad");
        QVERIFY(run("map.lineAt(32, 0).twosided = true", "flag.wad -o flag.wad").endsWith("--port)\n2"));
        QCOMPARE(scratchBytes("flag.wad"), before);
    }

    void aScriptedMapPlaysInBothEngines() {
        writeScratch("rooms.js", R"(
            map.draw([[0, 0], [0, 256], [256, 256], [256, 0]]);
            map.draw([[256, 64], [256, 192], [272, 192], [272, 64]]);
            map.draw([[128, 0], [128, 256]], { closed: false });
            map.makeDoor(map.sectorAt(264, 128));
            map.sectorAt(64, 64).heightfloor = 8;
            map.lineAt(0, 128).special = 11;
            map.addThing({ type: 1, x: 64, y: 128, angle: 0 });
            for (const thing of map.things) console.log(thing.type);
            map.remove(map.things[0]);
            map.undo();)");
        QCOMPARE(outputOf("script rooms.js --new MAP01 -o rooms.wad"), "1\n0");
        const QString path = scratchPath("rooms.wad");
        QCOMPARE(firstNodeError(mapEntryIn(path)), "");
        QCOMPARE(enginesReachingExit(path, "MAP01", PlayerInput().turnLeft(180).forward(15).use()), 2);

        writeScratch("beyond.js",
                     "map.draw([[272, 0], [272, 256], [528, 256], [528, 0]]); map.makeDoor(map.sectorAt(264, 128));"
                     "map.lineAt(528, 128).special = 11");
        QCOMPARE(outputOf("script beyond.js rooms.wad -o rooms.wad"), "0");
        QCOMPARE(enginesReachingExit(path, "MAP01", PlayerInput().forward(40).use().wait(70).forward(70).use()), 2);
        QCOMPARE(enginesReachingExit(path, "MAP01", PlayerInput().forward(110).use()), 0);
    }

    void scriptSavesTheLastFileWithNodes() {
        QCOMPARE(outputOf("script nothing.js in.wad -o nodes.wad"), "0");
        QCOMPARE(firstNodeError(mapEntryIn(scratchPath("nodes.wad"))), "");
        QCOMPARE(outputOf("script turn.js game.wad --map e1m2 -o alone.wad"), "E1M2 2\n0");
        QVERIFY(lumpNames(scratchPath("alone.wad")).startsWith("E1M2 THINGS"));
        QVERIFY(outputOf("script turn.js game.wad in.wad --map E1M2 -o both.wad --json").contains("\"E1M2 2\""));
        QVERIFY(lumpNames(scratchPath("both.wad")).startsWith("NOTES MAP01"));
        QCOMPARE(OpenMap(scratchPath("both.wad"), "E1M2").map.things[{0}].angle, 45);
        const QByteArray warned = outputOf("script turn.js in.wad -o bare.wad --node-builder absent");
        QVERIFY2(warned.contains("has no nodes") && warned.endsWith("\n0"), warned);
    }

    void aScriptWithEndlessOutputIsRefused() {
        writeScratch("flood.js", "for (;;) console.log('x'.repeat(1 << 20));");
        const QByteArray output = outputOf("script flood.js --new MAP01 -o flood.wad --json");
        QVERIFY2(output.contains("flood.js: the script printed more than") && output.endsWith('2'), output);
        QVERIFY(!QFile::exists(scratchPath("flood.wad")));
    }

    void aScriptMayBeInUtf16() {
        const QString source = "map.draw([[0, 0], [0, 64], [64, 64]]);\r\nconsole.log('é', map.sectors.length);\r\n";
        writeScratch("wide.js", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(source));
        const QByteArray output = outputOf("script wide.js --new MAP01 -o wide.wad");
        QVERIFY2(output.startsWith("é 1\n") && output.endsWith('0'), output);
    }

    void convertKeepsEveryByte() {
        for (const QString flags : {"", " --map map01", " --format doom --force"}) {
            QFile::remove(scratchPath("out.wad"));
            QCOMPARE(outputOf("convert game.wad in.wad -o out.wad" + flags), "0");
            QCOMPARE(scratchBytes("out.wad"), scratchBytes("in.wad"));
        }
        const QString art = WadBuilder().add("NO MAP").write("art.wad");
        QCOMPARE(outputOf("convert art.wad -o art2.wad"), "0");
        QCOMPARE(scratchBytes("art2.wad"), fileBytes(art));
        QCOMPARE(outputOf("convert game.wad -o whole.wad"), "0");
        QVERIFY(scratchBytes("whole.wad") == scratchBytes("game.wad"));
        QCOMPARE(outputOf("convert game.wad --map E2M1 -o one.wad"), "0");
        QVERIFY(scratchBytes("one.wad").startsWith("PWAD"));
    }

    void convertsAmongTheFormats() {
        QCOMPARE(outputOf("convert in.wad -o text.wad --format udmf"), "0");
        QCOMPARE(lumpNames(scratchPath("text.wad")), "NOTES MAP01 TEXTMAP ZNODES ENDMAP");
        QCOMPARE(outputOf("convert text.wad -o back.wad --format doom"), "0");
        for (const char* lump : {"THINGS", "LINEDEFS", "SIDEDEFS", "SECTORS"})
            QCOMPARE(lumpBytes(mapEntryIn(scratchPath("back.wad")), lump),
                     lumpBytes(mapEntryIn(scratchPath("in.wad")), lump));

        writeScratch("fade.js", "map.linedefs[2].alpha = 0.5");
        QCOMPARE(outputOf("script fade.js text.wad -o text.wad"), "0");
        for (const QString choice : {"", " --map MAP01"}) {
            QFile::remove(scratchPath("less.wad"));
            const QByteArray refusal = outputOf("convert text.wad -o less.wad --format hexen" + choice);
            QVERIFY2(refusal.contains("MAP01: field alpha is dropped (linedef 2)") && refusal.contains("--force") &&
                         refusal.endsWith("\n2") && !QFile::exists(scratchPath("less.wad")),
                     refusal);
            const QByteArray forced = outputOf("convert text.wad -o less.wad --format hexen --force" + choice);
            QVERIFY2(forced.contains("alpha") && forced.endsWith("\n0"), forced);
            QCOMPARE(mapEntryIn(scratchPath("less.wad")).format, MapFormat::Hexen);
        }

        writeScratch("one.js", "map.draw([[0, 0], [0, 64], [64, 64]])");
        QCOMPARE(outputOf("script one.js --new MAP01 --namespace dsda -o new.wad"), "0");
        QVERIFY(lumpBytes(mapEntryIn(scratchPath("new.wad")), "TEXTMAP").startsWith("namespace = \"dsda\";"));
        QCOMPARE(outputOf("script one.js --new MAP01 --format hexen -o new.wad"), "0");
        QCOMPARE(mapEntryIn(scratchPath("new.wad")).format, MapFormat::Hexen);
    }

    void savesArchivesAndFolders() {
        const QByteArray map = WadBuilder().addMap(playableMap().map).bytes();
        const QByteArray mod = zipOf({{"Maps/dust.wad", map}, {"flats/a.png", "flat"}});
        writeScratch("mod.pk3", mod);
        QCOMPARE(outputOf("convert mod.pk3 -o same.pk3"), "0");
        QCOMPARE(scratchBytes("same.pk3"), mod);
        QCOMPARE(outputOf("script turn.js mod.pk3 -o turned.pk3"), "DUST 2\n0");
        QCOMPARE(OpenMap(scratchPath("turned.pk3/Maps/dust.wad")).map.things[{0}].angle, 45);
        QCOMPARE(outputOf("convert turned.pk3 -o turned.pk3 --format udmf"), "0");
        QVERIFY(outputOf("info turned.pk3").contains("DUST      udmf"));
        QVERIFY(outputOf("convert turned.pk3 -o dust.wad").contains("the WAD gets only its maps"));
        QCOMPARE(OpenMap(scratchPath("dust.wad"), "DUST").map.things[{0}].angle, 45);
        QCOMPARE(scratchBytes("mod.pk3"), mod);

        writeScratch("project/maps/MAP01.wad", map);
        QCOMPARE(outputOf("script turn.js project -o project/"), "MAP01 2\n0");
        QCOMPARE(OpenMap(scratchPath("project/maps/MAP01.wad")).map.things[{0}].angle, 45);
        QCOMPARE(outputOf("script turn.js game.wad project --map E1M2 -o project"), "E1M2 2\n0");
        QCOMPARE(OpenMap(scratchPath("project/maps/E1M2.wad"), "E1M2").map.things[{0}].angle, 45);
        QCOMPARE(QDir(scratchPath("project/maps")).entryList(QDir::Files), (QStringList{"E1M2.wad", "MAP01.wad"}));
    }

    void infoListsTheGoodMapsOfAWadWithABadOne() {
        WadBuilder wad = WadBuilder().add("MAP02").add("TEXTMAP", "\nthing {").add("ENDMAP");
        std::ignore = wad.write("bad.wad");
        QVERIFY(outputOf("info bad.wad").endsWith("\n2"));
        std::ignore = wad.addMap(playableMap().map).write("bad.wad");
        const QByteArray output = outputOf("info bad.wad");
        QVERIFY2(output.contains("bad.wad: MAP02: TEXTMAP: line 2") && output.contains("MAP01     doom") &&
                     output.endsWith("\n1"),
                 output);
    }

    void refusesAndWritesNothing() {
        writeScratch("bad.js", "map.things[0].x = 1;\nmap.things[0].x = 1e6;");
        const QByteArray before = scratchBytes("in.wad");
        for (const auto& [arguments, cause] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"convert in.wad", "-o OUT.wad"},
                 {"convert in.wad -o no.wad --format hexen --namespace dsda", "only UDMF"},
                 {"convert in.wad -o no.wad --namespace quake", "no namespace"},
                 {"convert in.wad -o no.pk3", "not in an archive"},
                 {"script turn.js in.wad -o no.wad --format udmf", "need --new"},
                 {"convert in.wad -o no.wad --format quake", "no format"},
                 {"convert in.wad -o no.wad --map MAP09", "no map MAP09"},
                 {"convert in.wad game.wad -o in.wad", "would be lost"},
                 {"script bad.js in.wad -o no.wad", "bad.js: line 2: thing 0: x"},
                 {"script absent.js in.wad -o no.wad", "absent.js"},
                 {"script turn.js -o no.wad", "no WAD"},
                 {"script turn.js in.wad -o turn.js", "would be lost"},
                 {"script nothing.js in.wad --new MAP01 -o in.wad", "would be lost"},
                 {"script nothing.js --new THINGS -o no.wad", "cannot name a map"},
                 {"script turn.js game.wad -o game.wad", "IWAD"}}) {
            const QByteArray output = outputOf(arguments);
            QVERIFY2(output.contains(cause) && output.endsWith("\n2"), arguments + (": " + output));
        }
        const QByteArray full = shell("ulimit -f 8; \"$0\" convert game.wad -o in.wad --force");
        QVERIFY2(full.contains("cannot write it") && full.endsWith("\n2"), full);
        QVERIFY(!QFile::exists(scratchPath("no.wad")));
        QCOMPARE(scratchBytes("in.wad"), before);
    }

    void anOutputDoesNotOverwriteOtherDataWithoutForce() {
        Map second = playableMap().map;
        second.name = "MAP02";
        const QByteArray one = WadBuilder().addMap(playableMap().map).bytes();
        const QByteArray two = WadBuilder().addMap(playableMap().map).addMap(second).bytes();
        writeScratch("small.pk3", zipOf({{"maps/MAP01.wad", one}}));
        writeScratch("room.js", "map.draw([[0, 0], [0, 64], [64, 64]])");
        writeScratch("scenario.jsonl", "{\"format\":\"wadwright-trace\",\"version\":1}"
                                       "\n"
                                       "{\"frame\":0,\"events\":[{\"op\":\"spawn\",\"id\":1,\"model\":\"imp\",\"kind\":"
                                       "\"skinned\",\"at\":[0,0,0]}]}"
                                       "\n");
        for (const auto& [command, name, old, loss] :
             std::initializer_list<std::tuple<QString, QString, QByteArray, const char*>>{
                 {"script room.js --new MAP02 -o", "mega.wad", two, "1 map (MAP01)"},
                 {"script room.js --new MAP01 -o", "notes.wad", scratchBytes("in.wad"), "1 lump (NOTES)"},
                 {"script turn.js in.wad -o", "acs.wad",
                  WadBuilder().addMap(playableMap().map).add("SCRIPTS", "source").bytes(), "SCRIPTS of MAP01"},
                 {"script turn.js small.pk3 -o", "big.pk3", zipOf({{"maps/MAP01.wad", one}, {"a.txt", "a"}}), "a.txt"},
                 {"convert in.wad -o", "whole mega.wad", two, "MAP02"},
                 {"convert in.wad --map MAP01 -o", "zip.wad", zipOf({{"flats/a.png", "a"}}), "flats/a.png"},
                 {"convert in.wad -o", "cut off.wad", two.first(100), "cut off"},
                 {"convert small.pk3 -o", "nested.zip", zipOf({{"mega.wad", two}}), "MAP02"},
                 {"convert small.pk3 -o", "flattened.wad", two, "MAP02"},
                 {"export in.wad -o", "wad.glb", two, "a WAD or an archive"},
                 {"simulate scenario.jsonl --record", "notes.jsonl", "notes", "not a trace"}}) {
            writeScratch(name, old);
            const QString line = command + " '" + name + "'";
            const QByteArray refusal = outputOf(line);
            QVERIFY2(refusal.contains(loss) && refusal.contains("--force") && refusal.endsWith("\n2"), refusal);
            QCOMPARE(scratchBytes(name), old);
            for (const QString& again : {line + " --force", line}) {
                const QByteArray output = outputOf(again);
                QVERIFY2(output.endsWith('0'), output);
                QVERIFY(scratchBytes(name) != old);
            }
        }
        for (const auto& [command, name] :
             {std::pair("render in.wad -o wad.png", "wad.png"), std::pair("in.wad --screenshot wad.png", "wad.png"),
              std::pair("export in.wad -o model.obj", "model.mtl")}) {
            writeScratch(name, two);
            const QByteArray refusal = outputOf(command);
            QVERIFY2(refusal.contains("a WAD or an archive") && refusal.endsWith("\n2"), refusal);
            QCOMPARE(scratchBytes(name), two);
        }
    }

    void elementsLeftOutOfTheFileAreReported() {
        writeScratch("sketch.js", "map.draw([[-900, 0], [-800, 0]], { closed: false })");
        const QByteArray output = outputOf("script sketch.js in.wad -o sketch.wad --json");
        QVERIFY2(output.contains("sketch.wad holds only part of the map") &&
                     output.simplified().contains("\"left_out\": [ \"MAP01: lines in the void"),
                 output);
    }

    void aScriptDrawsWithTheTexturesOfItsGame() {
        writeScratch("square.js", "map.draw([[0, 0], [0, 64], [64, 64]]); console.log(map.sectors[0].texturefloor);");
        writeScratch("flat.wad",
                     WadBuilder().add("FF_START").add("FLOOR03", QByteArray(4096, 0)).add("FF_END").bytes());
        QVERIFY(QFile::exists(testIwad().add("M_HTIC").addMap(Map{.name = "E1M1"}).write("heretic.wad")));
        QCOMPARE(outputOf("script square.js game.wad --new E1M1 -o doom.wad"), "FLOOR4_8\n0");
        QCOMPARE(outputOf("script square.js heretic.wad flat.wad --new E1M1 -o raven.wad"), "FLOOR03\n0");
    }
};

WADWRIGHT_TEST(SavingCommandsTest);

} // namespace wadwright::test

#include "saving_commands_test.moc"
