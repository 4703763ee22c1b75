#include "core/game_tables/load_actors.h"
#include "core/game_tables/load_tables.h"
#include "core/project/project_definitions.h"
#include "core/project/thing_sprites.h"
#include "core/search/table_entries.h"
#include "tests/core/project/mod_fixture.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

#include <QFileInfo>

namespace wadwright::test {

class ActorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void decorateActorsGetTheirDefaultsAndEditorKeys() {
        const auto project =
            openMod({{"DECORATE.txt", "#include \"actors/Props.txt\""},
                     {"actors/props.txt", "\n"
                                          "const int UNUSED = 3;\n"
                                          "ACTOR Old-Lamp:Actor 15000 {\n"
                                          "//$Category \"Props/Lamps\"\n"
                                          "//$Title Old lamp\n"
                                          "//$Arg1 Mode\n"
                                          "//$Arg1Tooltip \"How it burns\"\n"
                                          "//$Arg1Enum { 0 = \"Steady\"; 1 = \"Flickers\"; }\n"
                                          "//$Arg1Default 1\n"
                                          "Radius 12 Height 40 +SOLID +SPAWNCEILING\n"
                                          "Species Monster\n"
                                          "Scale 0.5\n"
                                          "RenderStyle Add\n"
                                          "Alpha .25\n"
                                          "var int user_Fuel;\n"
                                          "var int user_list[4];\n"
                                          "States { Spawn:\n"
                                          "TNT1 A 0 NoDelay A_Jump(1, \"Death\")\n"
                                          "AAAA \"B[\\\" 4 Bright { if (1) { A_Log(\"}\"); } }\n"
                                          "Loop }\n"
                                          "}\n"
                                          "actor Ghost : DoomImp 15001 { Tag \"$TAG_GHOST\" -SOLID }\n"
                                          "actor ForHeretic 15002 { Game Heretic }\n"
                                          "Candle { DoomEdNum 15003 Sprite BBBB Frames \"4:A*B\" Radius 3 Solid }"},
                     {"LANGUAGE", "[fr] TAG_GHOST = \"Fantome\"; [enu default] TAG_GHOST = \"\\cfPale \" \"ghost\";"}},
                    {15000, 15001, 15002});
        QCOMPARE(warningsOf(*project), "");
        QCOMPARE(describeType(*project, 15000), "Old lamp|Old-Lamp|Props/Lamps|AAAAB|12x40");
        const ThingType& lamp = project->tables.things.at(15000);
        QVERIFY(lamp.solid && lamp.hangs && lamp.fullBright);
        QCOMPARE(lamp.category, ThingCategory::Obstacle);
        QCOMPARE(formatted("{} {} {} {}", lamp.scaleX, lamp.scaleY, lamp.renderStyle, lamp.alpha), "0.5 0.5 add 0.25");
        QCOMPARE(lamp.arguments.size(), 2U);
        QCOMPARE(lamp.arguments[1].title + "/" + lamp.arguments[1].help, "Mode/How it burns\n0: Steady\n1: Flickers");
        QCOMPARE(lamp.arguments[1].defaultValue, 1);
        QCOMPARE(lamp.userVariables.size(), 1U);
        QCOMPARE(lamp.userVariables[0].key, "user_fuel");
        QVERIFY(lamp.source.ends_with("actors/props.txt: line 3"));
        QVERIFY(searchEntryOf(Game::Doom, lamp).aliases.contains("Old-Lamp"));
        QCOMPARE(describeType(*project, 15001), "Pale ghost|Ghost|Monsters|TROOA|20x56");
        QVERIFY(!project->tables.things.at(15001).solid);
        QCOMPARE(describeType(*project, 15003), "Candle|Candle|Obstacles|BBBBA|3x16");
        QCOMPARE(problemsOf(project, Check::UnknownThing),
                 "Thing 3 has type 15002, which neither Doom nor an open file defines");
    }

    void zscriptClassesInheritFromLaterClassesMixinsAndExtensions() {
        const auto project = openMod(
            {{"zscript.zs", "version \"4.10\"\n#include \"code/a.zs\""},
             {"code/a.zs", "#include \"./b.zs\"\n"
                           "const WIDTH = 7;\n"
                           "class Handler : EventHandler { override void WorldTick() { String s = \"\\\\\"; } }\n"
                           "class Child : Base {\n"
                           "mixin Tall;\n"
                           "double user_a, user_b;\n"
                           "private int user_hidden;\n"
                           "class<Actor> kind;\n"
                           "static const int sizes[] = {1, 2};\n"
                           "Default { Radius (WIDTH + HALF) / 2; YScale 1. / 4; +Inventory.AlwaysPickup }\n"
                           "}\n"
                           "extend class Child { Default { Tag \"Child's tag\"; } }\n"
                           "mixin class Tall { Default { Height 90; } }\n"
                           "class Glow : PointLight { States { Spawn: BBBB A -1; Stop; } }"},
             {"code/b.zs", "class Base : Medikit abstract;\n"
                           "//$Category Supplies\n"
                           "enum Sizes { NONE = 3, HALF }\n"
                           "bool user_on;"},
             {"MAPINFO", "include \"numbers.txt\""},
             {"numbers.txt",
              "DoomEdNums { 100 = Child\n101 = \"Glow\", 255, +\n3001 = none\n102 = \"$Player1Start\" }"}},
            {100, 101, 102});
        QCOMPARE(warningsOf(*project), "");
        QCOMPARE(describeType(*project, 100), "Child's tag|Child|Supplies|MEDIA|5x90");
        const ThingType& child = project->tables.things.at(100);
        QCOMPARE(child.category, ThingCategory::Health);
        QCOMPARE(child.scaleY, 0.25F);
        QCOMPARE(child.userVariables | std::views::transform(&UserVariable::key) | std::ranges::to<std::vector>(),
                 (std::vector<std::string>{"user_a", "user_b", "user_on"}));
        const auto& arguments = project->tables.things.at(101).arguments;
        QCOMPARE(arguments.at(0).title + "/" + arguments.at(1).title, "/Green");
        QCOMPARE(describeType(*project, 3001), "none");
        QCOMPARE(project->tables.things.at(102).category, ThingCategory::Player);
        QCOMPARE(problemsOf(project, Check::UnknownThing), "");
    }

    void theSpawnSpriteIsTheFirstOneThatLasts_data() {
        QTest::addColumn<QByteArray>("states");
        QTest::addColumn<QString>("sprite");
        const auto row = [](const char* states, const char* sprite) {
            QTest::newRow(states) << QByteArray(states) << sprite;
        };
        row("Death: BBBB A 1; Stop;", "AAAAA");
        row("Spawn: BBBB A 0; CCCC D 5; Loop;", "CCCCD");
        row("Spawn: BBBB A 0; #### C 5; Loop;", "BBBBC");
        row("Spawn: BBBB B 0; \"####\" \"#\" 5; Loop;", "BBBBB");
        row("Spawn: BBBB B 0; ---- A 5; Loop;", "BBBBB");
        row("Spawn: TNT1 A 1; Goto Super::Spawn + 1;", "AAAAB");
        row("Spawn: TNT1 A 0; Goto Base::Other;", "OTHRA");
        row("Spawn: TNT1 A 0; Goto Spawn.Go; Spawn.Go: DDDD E -1; Stop;", "DDDDE");
        row("Spawn: TNT1 A 0 A_Jump(256, \"A\"); Stop; A: EEEE F -1; Stop;", "EEEEF");
        row("Spawn: TNT1 A -1; Stop; Death: BBBB A 1; Stop;", "");
        row("Spawn: TNT1 A 1 A_Look; Loop; See: FFFF G 1; Loop;", "FFFFG");
        row("Spawn: Goto Spawn;", "");
    }
    void theSpawnSpriteIsTheFirstOneThatLasts() {
        QFETCH(const QByteArray, states);
        const auto project =
            openMod({{"ZSCRIPT", "class Base : Actor { States { Spawn: AAAA AB 5; Loop; Other: OTHR A -1; Stop; } }\n"
                                 "class Child : Base { States { " +
                                     states + " } }"},
                     {"ZMAPINFO", "DoomEdNums { 100 = Child }"}});
        QCOMPARE(warningsOf(*project), "");
        QTEST(QString::fromStdString(project->tables.things.at(100).sprite), "sprite");
    }

    void replacementsApplyOnlyInGZDoom() {
        const QList<ZipItem> files{{"DECORATE",
                                    "actor A : DoomImp replaces DoomImp { Radius 9 }\n"
                                    "actor B : A replaces A { Height 10 }\n"
                                    "actor Mix : RandomSpawner replaces Medikit {}\n"
                                    "actor New : RandomSpawner 15000 { DropItem \"Demon\", 255, 2 DropItem A }"}};
        const auto project = openMod(files);
        QCOMPARE(describeType(*project, 3001), "B|B|Monsters|TROOA|9x10");
        QCOMPARE(describeType(*project, 2012), "Mix|Mix|Health and armor|MEDIA|20x16");
        QCOMPARE(describeType(*project, 15000), "New|New|Monsters|SARGA|20x16");
        const auto boom = openMod(files, {15000}, Port::Boom);
        QCOMPARE(describeType(*boom, 3001), "Imp|DoomImp|Monsters|TROOA|20x56");
        QVERIFY(problemsOf(boom, Check::UnknownThing).contains("whose definition needs GZDoom"));
    }

    void aBadDefinitionCostsOnlyItself() {
        const auto project = openMod(
            {{"DECORATE",
              "actor A 101 { Radius wide }\nactor B 102 { Tag \"open\n}\nactor C 103 {\nactor D : Gone 104 {}\n"
              "#include \"absent.txt\"\n#include \"DECORATE\""},
             {"ZSCRIPT", "class E : Actor { void f() { if (1) { }\n}\nclass F : Actor { Default { Radius Size(); } }\n"
                         "class G : G { Default { Height 5; } }"},
             {"MAPINFO", "DoomEdNums {\n105 = E\n106 F\n107 = F\n108 = G }"}});
        QCOMPARE(warningsOf(*project).split(u'\n'),
                 QStringList({"MAPINFO: line 3: expected \"=\", but found \"F\"",
                              "ZSCRIPT: line 3: expected \"}\", but found \"class\"",
                              "DECORATE: line 1: expected a number, but found \"wide\"",
                              "DECORATE: line 7: a string has no closing quote",
                              "DECORATE: line 5: expected \"}\", but found \"actor\"",
                              "DECORATE: line 6: it includes absent.txt, which no open file has",
                              "ZSCRIPT: line 3: the radius of F cannot be computed, so it is inherited",
                              "ZSCRIPT: line 4: G inherits from G, which is not an actor",
                              "DECORATE: line 5: D inherits from Gone, which no open file defines",
                              "MAPINFO: line 2: no open file defines the actor E"}));
        QCOMPARE(describeType(*project, 103), "none");
        QCOMPARE(describeType(*project, 104), "D|D|Markers||20x16");
        QCOMPARE(describeType(*project, 107), "F|F|Markers||20x16");
        QCOMPARE(describeType(*project, 108), "G|G|Markers||20x5");
    }

    void includesAndFilesHaveLimits() {
        QList<ZipItem> files{{"DECORATE", "#include \"d/1\"\n#include \"large\""},
                             {"large", "actor Large 99 {}" + QByteArray(qsizetype{definition_limits::fileBytes}, ' ')}};
        for (int depth = 1; depth <= 40; ++depth)
            files.push_back({"d/" + QByteArray::number(depth),
                             QByteArray::fromStdString(
                                 formatted("#include \"d/{}\"\nactor A{} {} {{}}", depth + 1, depth, 15000 + depth))});
        const auto project = openMod(files);
        QVERIFY(project->tables.thing(15032) && !project->tables.thing(15033) && !project->tables.thing(99));
        QCOMPARE(warningsOf(*project),
                 "d/32: line 1: includes are nested more than 32 deep\n"
                 "large: it is skipped, because definitions may have 16 MiB in one file and 128 MiB in all");
    }

    void spritesAreDrawnWithTheActorsScaleOrAsTheAuthorsIcon() {
        const auto project =
            openMod({{"DECORATE", "actor Big 15000 { XScale 2 YScale 0.5 States { Spawn: AAAA A -1 } }\n"
                                  "actor Spot 15001 {\n//$Sprite BBBBA0\n}"}},
                    {15000, 15001});
        const auto scene = unwrap(Scene::load(project, "MAP01", Strategy::Merged));
        const SpriteSet& big = *scene->sprites().findSpriteSet(15000);
        QCOMPARE(big.rotations.at(0).extent.low, glm::vec2(-16, 0));
        QCOMPARE(big.rotations.at(0).extent.high, glm::vec2(16, 16));
        QVERIFY(!big.editorOnly && scene->sprites().findSpriteSet(15001)->editorOnly);
        QCOMPARE(spriteRotationsOf(project->tables.things.at(15001), *project->textures).at(0).lump, "BBBBA0");
    }

    void aProjectsMonsterIsStuckOnlyIfItWalks() {
        const auto project = openMod({{"DECORATE", "actor Giant : DoomImp 15000 { Height 200 }\n"
                                                   "actor Turret : Giant 15001 { Speed 0 }"}},
                                     {15000, 15001});
        QCOMPARE(problemsOf(project, Check::StuckThing),
                 "Thing 1 (Giant) is stuck in sector 0, which is 128 units high; it needs 200");
    }

    void locksAreNamedAfterTheirKeys() {
        const auto project = openMod({{"DECORATE", "actor Black : RedCard 15000 { Tag \"Black card\" }"},
                                      {"LOCKDEFS", "Lock 7 { Any { Black BlueCard } Message \"No\" Mapcolor 1 2 3 }\n"
                                                   "Lock 8 Heretic { Black }\nLock 9 Doom { Black RedCard }"}});
        const auto& locks = project->tables.locks;
        QCOMPARE(locks.at(7).name, "Black card or " + project->tables.things.at(5).name);
        QCOMPARE(locks.at(7).anyOf, (std::vector{15000, 5}));
        QVERIFY(!locks.contains(8) && locks.at(9).name.starts_with("Black card and "));
    }

    void titlesComeFromLanguageInBothOfItsForms() {
        for (const char* title : {"lookup \"T\"", "\"$t\""}) {
            const auto project =
                openMod({{"MAPINFO", QByteArray("map MAP01 ") + title + " {}"},
                         {"language.csv",
                          "default,Identifier,Filter,de\n\"The \"\"Pit\"\", again\",T,,Grube\nOther,T,heretic,\n"}});
            QCOMPARE(mapTitleOf(*project, project->maps.at(0)), "The \"Pit\", again");
        }
    }

    void aStandaloneGameIsItsOwnIwad() {
        const Map map = DoorMap().builder.map;
        const QString game =
            writeScratch("mods/game.ipk3",
                         zipOf({{"iwadinfo.txt",
                                 "IWad { Name = \"Mine\" Game = \"Heretic\" Mapinfo = \"mapinfo/mindefaults.txt\" }"},
                                {"mapinfo.txt", "DoomEdNums { 7 = DoomImp }"},
                                {"maps/MAP01.wad", WadBuilder().addMap(map).bytes()}}));
        const auto project =
            unwrap(openProject({.files = {game}, .iwadFolders = {QFileInfo(iwadWithThings()).path()}}));
        QCOMPARE(project->iwad, game);
        QCOMPARE(project->tables.game, Game::Heretic);
        QCOMPARE(project->definitions->ports, PortSet{Port::ZDoom});
        QVERIFY(project->tables.thing(1) && project->tables.thing(9001) && !project->tables.thing(66));
        QCOMPARE(describeType(*project, 7), "DoomImp|DoomImp|Monsters|TROOA|20x56");
    }

    void everyStockClassIsAmongTheEnginesClasses() {
        const auto classes = unwrap(loadEngineClasses());
        for (const Game game : {Game::Doom, Game::Heretic, Game::Hexen})
            for (const auto& [number, type] : unwrap(loadTables(game)).things)
                QVERIFY2(type.className.empty() || std::ranges::contains(classes, type.className, &EngineClass::name),
                         type.className.c_str());
    }
};

WADWRIGHT_TEST(ActorsTest);

} // namespace wadwright::test

#include "actors_test.moc"
