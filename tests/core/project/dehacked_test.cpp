#include "core/archive/resource_changes.h"
#include "core/project/project_definitions.h"
#include "tests/core/project/mod_fixture.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

namespace wadwright::test {

class DehackedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewThingHasItsNameSizeFlagsAndSprite() {
        const auto project =
            openMod({{"DEHACKED", "Patch File for DeHackEd v3.0\r\nDoom version = 2021\r\n\r\n"
                                  "Thing 300 (Bat (large))\r\nID # = 15000\r\nWidth = 786432\r\nHeight = 0x200000\r\n"
                                  "Initial frame = 5000\r\nBits = SOLID+COUNTKILL | 256\r\n\r\n"
                                  "Frame 5000\r\nDuration = 0\r\nNext frame = 5001\r\n\r\n"
                                  "Frame 5001\r\nSprite number = 400\r\nSprite subnumber = 32769\r\n\r\n"
                                  "Thing 151\r\nID # = 15001\r\n#$Editor category = Sounds\r\n\r\n"
                                  "[CODEPTR]\r\nFrame 5001 = Look\r\n[SPRITES]\r\n400 = AAAA\r\n"}},
                    {15000, 15001});
        QCOMPARE(describeType(*project, 15000), "Bat (large)||Monsters|AAAAB|12x32");
        const ThingType& bat = project->tables.things.at(15000);
        QVERIFY(bat.solid && bat.hangs && bat.fullBright && bat.source.ends_with("DEHACKED: line 4"));
        QCOMPARE(describeType(*project, 15001), "Thing 151||Sounds||0x0");
        QCOMPARE(project->definitions->ports.first(), Port::Mbf21);
        QCOMPARE(problemsOf(project, Check::UnknownThing), "");
    }

    void theGamesThingsFollowTheirBlocksFramesAndSpriteNames() {
        const QByteArray patch = "Patch File for DeHackEd v3.0\n\nThing 12 (Statue)\nID # = 3100\nBits = 2\n\n"
                                 "Frame 174\nSprite subnumber = 2\n\nText 4 4\nMEDIBBBB\nThing 13\nHit points = 5\n";
        const auto project = openMod({{"patch.deh", patch}}, {3001, 3100});
        QCOMPARE(describeType(*project, 3100), "Statue|DoomImp|Obstacles|TROOA|20x56");
        QCOMPARE(project->tables.things.at(3004).sprite, "POSSC");
        QCOMPARE(project->tables.things.at(2012).sprite, "BBBBA");
        QCOMPARE(describeType(*project, 3002), describeType(*openMod({{"readme.txt", "x"}}), 3002));
        QCOMPARE(problemsOf(project, Check::UnknownThing),
                 "Thing 1 has type 3001 (Statue), but a DeHackEd patch has changed that thing's ID #");
        QCOMPARE(problemsOf(openMod({{"patch.deh", patch}}, {3001, 3100}, Port::ZDoom), Check::UnknownThing), "");
    }

    void levelTitlesComeFromStringsAndTexts() {
        for (const char* patch :
             {"[STRINGS]\nHUSTR_1 = MAP01: The \\\n    Gate\n", "Text 17 17\nlevel 1: entrywaylevel 1: The Gate"}) {
            const auto project = openMod({{"DEHACKED", patch}});
            QCOMPARE(mapTitleOf(*project, project->maps.at(0)), "The Gate");
        }
    }

    void aPatchCanBeAFileOfItsOwnAndIsWatched() {
        const QString patch = writeScratch("mods/own.bex", "Thing 12 (Gremlin)\n");
        const auto project = unwrap(openProject({{iwadWithThings(), patch}}));
        QCOMPARE(project->tables.things.at(3001).name, "Gremlin");
        ResourceChanges changes;
        QVERIFY(changes.poll(project->containers).changed.isEmpty());
        writeScratch("mods/own.bex", "Thing 12 (Hobgoblin)\n");
        // A file counts as changed once it is the same at two polls.
        const QStringList first = changes.poll(project->containers).changed;
        QCOMPARE(first + changes.poll(project->containers).changed, QStringList{patch});
    }
};

WADWRIGHT_TEST(DehackedTest);

} // namespace wadwright::test

#include "dehacked_test.moc"
