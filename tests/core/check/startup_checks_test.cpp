// These tests cover the defects in the open files that stop an engine. Each one compares `check` with the real engines.

#include "core/project/checks/project_rules.h"
#include "tests/core/check/two_room_map.h"
#include "tests/support/demo_runner.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

namespace wadwright::test {
namespace {

constexpr int impType = 3001;
constexpr int healthBonusType = 2014;

/// Saves a playable map with an imp and a health bonus, and returns its lumps.
WadBuilder savedPlayableLumps() {
    MapBuilder builder = playableMap();
    builder.thing(impType, {400, 64});
    builder.thing(healthBonusType, {200, 64});
    const QString path = WadBuilder().write("startup_map.wad");
    OpenMap(builder.map).saveAs(path);
    WadBuilder wad;
    const auto saved = unwrap(Wad::open(path));
    for (const Lump& lump : saved->lumps())
        wad.add(lump.name, QByteArrayView(lump.bytes).toByteArray());
    return wad;
}

/// Builds a PWAD from a list of names. MAP stands for the map's lumps, a marker is empty, and any other lump is a
/// patch.
WadBuilder pwadOfNames(const QString& names, const QByteArray& dehacked = {}) {
    static const WadBuilder map = savedPlayableLumps();
    WadBuilder wad;
    for (const QString& name : names.split(u' ')) {
        if (name == "MAP")
            wad.lumps.append_range(map.lumps);
        else
            wad.add(name.toStdString(), name.endsWith("_START") || name.endsWith("_END")
                                            ? QByteArray()
                                            : patchBytes(8, 8, [](int, int) { return 1; }));
    }
    return dehacked.isEmpty() ? wad : wad.add("DEHACKED", dehacked);
}

QByteArray signedPatch(const QByteArray& blocks) {
    return "Patch File for DeHackEd v3.0\r\nDoom version = 19\r\nPatch format = 6\r\n\r\n" + blocks;
}

/// Returns the messages of the problems of that severity, one on each line.
QString startupMessages(const WadBuilder& pwad, std::optional<Port> port, Severity severity = Severity::Error) {
    const auto project = unwrap(
        openProject({.files = {freedoomIwad("freedoom2"), pwad.write("startup.wad")}, .choice = {.port = port}}));
    const Map map = unwrap(readMap(project->maps.front()));
    QStringList messages;
    for (const Problem& problem : checkMap(map, rulesFor(project, map, project->maps.front())))
        if (problem.severity == severity)
            messages << QString::fromStdString(problem.message);
    return messages.join(u'\n');
}

} // namespace

class StartupChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void errorsAgreeWithTheEngines_data() {
        QTest::addColumn<QString>("lumps");
        QTest::addColumn<QByteArray>("dehacked");
        // Each of these is a part of the error for that port, or is empty if its engine plays the map.
        QTest::addColumn<QString>("vanilla");
        QTest::addColumn<QString>("mbf21");
        const auto row = [](const char* name, const QString& lumps, const QByteArray& patch, const QString& vanilla,
                            const QString& mbf21) { QTest::newRow(name) << lumps << patch << vanilla << mbf21; };
        const auto sprites = [&](const char* names, const char* vanilla, const char* mbf21) {
            row(names, QString("MAP SS_START %1 SS_END").arg(names), {}, vanilla, mbf21);
        };
        const auto lumps = [&](const char* names, const char* vanilla, const char* mbf21) {
            row(names, names, {}, vanilla, mbf21);
        };
        const auto patch = [&](const char* name, const QByteArray& blocks, const char* vanilla, const char* mbf21) {
            row(name, "MAP", signedPatch(blocks), vanilla, mbf21);
        };
        sprites("TROOA0 TROOB1 PLAYA2A8 BON1E1 BON1E0 ZZZZC1", "", "");
        sprites("BON1E1 BON1E2E8", "Frame E of sprite BON1 lacks rotations 3, 4, 5, 6, 7,", "lacks rotations");
        sprites("BON1A1", "BON1A1 replaces only part of BON1A0", "");
        sprites("PLAYA2", "PLAYA2 replaces only part of PLAYA2A8", "");
        sprites("BON1G0", "has frame G, but no frame E", "");
        sprites("TROOAA", "no valid frame and rotation", "");
        sprites("TROOP", "no valid frame and rotation", "no valid frame and rotation");
        sprites("SP00A1", "", "sprite SP00");
        lumps("MAP SS_START BON1A0 SS_END SS_START BON1E1 SS_END", "", "lacks rotations");
        lumps("MAP FF_START", "", "FF_START has no end marker");
        lumps("MAP HI_START", "", "HI_START has no end marker");
        lumps("MAP SS_START BON1A0", "", "");
        lumps("MAP SS_START BON1A0 PLAYPAL", "", "PLAYPAL counts as a lump of sprite PLAY");
        lumps("MAP BON1A0 S_END", "Vanilla engines do not start", "");
        row("renamed sprite", "MAP SS_START ZZZZA1 SS_END", signedPatch("Text 4 4\r\nBON2ZZZZ\r\n"), "ZZZZ", "ZZZZ");
        row("added sprite", "MAP SS_START ZZZZA1 SS_END", signedPatch("[SPRITES]\n300 = ZZZZ\n"), "", "ZZZZ");
        patch("type taken away", "Thing 12 (Imp)\nID # = 4000\n", "changed that thing's ID #", "");
        patch("type moved", "Thing 12\nID # = -1\n\nThing 2\nID # = 3001\n", "", "");
        patch("type moved beyond vanilla", "Thing 12\nID # = -1\n\nThing 151\nID # = 3001\nInitial frame = 816\n",
              "ID #", "");
        row("no signature", "MAP", "[STRINGS]\nHUSTR_1 = Hall\n", "does not begin with", "");
        patch("long text", "Text 4 8\nabcdabcdefgh\n", "room for only 7", "");
        patch("texts that fit", "Text 4 7\nabcdabcdefg\n# *allow-long-strings*\nText 4 8\nwxyzabcdefgh\n", "", "");
        patch("last frame", "Frame 966\nSprite number = 1\n", "Frame 966", "");
        patch("negative group", "Thing 12\nSplash group = -1\n", "", "negative splash group");
        patch("extra argument", "Frame 100\nArgs3 = 5\n\n[CODEPTR]\nFRAME 100 = RadiusDamage\n", "",
              "Args3 of Frame 100");
        patch("valid argument", "Frame 100\nArgs2 = 5\n\n[CODEPTR]\nFRAME 100 = RadiusDamage\n", "", "");
        patch("BFG ammo", "Misc 0\nBFG Cells/Shot = 30\n\nWeapon 6\nAmmo per shot = 20\n", "", "BFG");
        row("too many lumps", "MAP" + QString(" P_END").repeated(4036), {}, "has 4047 lumps", "");
    }

    void errorsAgreeWithTheEngines() {
        QFETCH(const QString, lumps);
        QFETCH(const QByteArray, dehacked);
        QFETCH(const QString, vanilla);
        QFETCH(const QString, mbf21);
        const WadBuilder pwad = pwadOfNames(lumps, dehacked);
        const QString path = pwad.write("startup_played.wad");
        for (const Engine& engine : testEngines()) {
            const bool isVanilla = engine.type->family == EngineFamily::Vanilla;
            const QString& expected = isVanilla ? vanilla : mbf21;
            const QString errors = startupMessages(pwad, isVanilla ? Port::Doom : Port::Mbf21);
            QVERIFY2(expected.isEmpty() ? errors.isEmpty() : errors.contains(expected),
                     qPrintable(engine.name + ": " + errors));
            const QStringList files = isVanilla ? QStringList{"-merge", path, "-dehlump"} : QStringList{"-file", path};
            const DemoRun run = runDemo(engine, QStringList{"-iwad", freedoomIwad("freedoom2")} + files, "MAP01",
                                        PlayerInput().withMonsters(3).wait(2));
            QVERIFY2(run.playedAll == expected.isEmpty(), run.log.right(300).constData());
        }
    }

    void aGuessedPortMustStartInDsdaDoomToo() {
        const WadBuilder unclosed = pwadOfNames("MAP FF_START");
        QVERIFY(
            startupMessages(unclosed, {}).endsWith("FF_START has no end marker, so DSDA-Doom engines do not start"));
        QVERIFY(startupMessages(unclosed, Port::Doom, Severity::Warning).contains("FF_START has no end marker"));
        QVERIFY(startupMessages(pwadOfNames("MAP SS_START BON1A1 SS_END"), {}).contains("Vanilla"));
    }

    void aPatchForLaterPortsRulesOutVanilla() {
        QCOMPARE(startupMessages(pwadOfNames("MAP", "[STRINGS]\nHUSTR_1 = Hall\n"), {}), "");
        QCOMPARE(startupMessages(pwadOfNames("MAP", signedPatch("Text 4 8\nabcdabcdefgh\n")), {}), "");
    }

    void gzdoomAbortsOnlyAtMissingRotations() {
        QCOMPARE(startupMessages(pwadOfNames("MAP SS_START BON1A1 BON1G0 TROOP SS_END FF_START"), Port::ZDoom), "");
        QVERIFY(startupMessages(pwadOfNames("MAP SS_START BON1E1 SS_END"), Port::ZDoom).contains("lacks rotations"));
    }

    void anUnclosedMarkerHidesTheMapAfterIt() {
        for (const Port port : {Port::Doom, Port::Mbf21})
            QVERIFY(startupMessages(pwadOfNames("SS_START BON1A0 MAP"), port).contains("do not find it"));
    }

    void aSpriteThatCannotBeDrawnMattersWhereItIsUsed() {
        const auto withText = [](const char* sprite, Port port) {
            return startupMessages(pwadOfNames("MAP SS_START").add(sprite, "This is not a picture.").add("SS_END"),
                                   port);
        };
        QVERIFY(withText("BON1A0", Port::Mbf21).startsWith("Thing 2 (Health bonus) has a broken sprite"));
        QCOMPARE(withText("BON2A0", Port::Mbf21), "");
        QVERIFY(withText("PISGA0", Port::Doom).contains("PISGA0 is not in Doom's picture format"));
        QVERIFY(startupMessages(pwadOfNames("MAP BON1A0"), Port::Doom, Severity::Warning)
                    .contains("is not between SS_START"));
        QVERIFY(!startupMessages(pwadOfNames("MAP BON1A0"), Port::Mbf21, Severity::Warning).contains("BON1A0"));
        QVERIFY(startupMessages(pwadOfNames("MAP", signedPatch("Text 4 4\nBON1ZZZZ\n")), Port::Mbf21)
                    .contains("renames sprite BON1 to ZZZZ"));
    }

    void vanillaHasNoMusicAfterMap35() {
        WadBuilder wad = pwadOfNames("MAP");
        wad.lumps.front().first = "MAP35";
        QCOMPARE(startupMessages(wad, {}), "");
        wad.lumps.front().first = "MAP36";
        QVERIFY(startupMessages(wad, {}).contains("no music"));
        QCOMPARE(startupMessages(wad, Port::LimitRemoving), "");
    }
};

WADWRIGHT_TEST(StartupChecksTest);

} // namespace wadwright::test

#include "startup_checks_test.moc"
