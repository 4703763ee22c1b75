// The checks for what an engine refuses or crashes on, on maps in memory.

#include "core/check/port_guess.h"
#include "core/edit/document.h"
#include "tests/core/check/hall.h"
#include "tests/support/registry.h"

namespace wadwright::test {
namespace {

/// A hall in Hexen's format with polyobject 7, whose lines lie in a room of their own.
struct PolyHall : Hall {
    PolyHall() : Hall(MapFormat::Hexen) {
        const SectorId store = box({0, 400}, {256, 656});
        outline(store, {{64, 464}, {128, 464}, {128, 480}, {64, 480}});
        first().special = 1;
        first().args = {7};
        anchor = add(9300, {96, 500});
        spot = add(9301, {128, 128});
        map.things[anchor].angle = map.things[spot].angle = 7;
    }

    Linedef& first() { return line({64, 464}, {128, 464}); }

    ThingId anchor;
    ThingId spot;
};

void leaveOutOfEasySkills(Thing& thing) {
    thing.flags.set(ThingFlag::Skill1, false);
    thing.flags.set(ThingFlag::Skill2, false);
}

} // namespace

class EngineChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsBrokenPolyobjects() {
        const auto after = [](const std::function<void(PolyHall&)>& spoil, Port port = Port::Dsda) {
            PolyHall hall;
            spoil(hall);
            return said(hall.map, Check::Polyobject, port);
        };
        QCOMPARE(after([](PolyHall&) {}), "");
        QCOMPARE(after([](PolyHall& hall) { hall.map.things.remove(hall.anchor); }, Port::ZDoom),
                 "error: Polyobject 7 has a start spot, but no anchor");
        QCOMPARE(after([](PolyHall& hall) { hall.map.things.remove(hall.spot); }),
                 "error: Polyobject 7 has an anchor, but no start spot");
        QVERIFY(after([](PolyHall& hall) { hall.first().special = 0; }).startsWith("error: Polyobject 7 has no lines"));
        QCOMPARE(after([](PolyHall& hall) { hall.map.things.add(hall.map.things[hall.spot]); }),
                 "error: Polyobject 7 has 2 start spots");
        QCOMPARE(after([](PolyHall& hall) { hall.first().args[1] = 8; }),
                 "error: Polyobject 7 is mirrored by polyobject 8, which does not exist");
        QCOMPARE(after([](PolyHall& hall) { hall.arm(hall.north(), {0, 2}, 9); }),
                 "error: Linedef 1 (Polyobj_RotateLeft) acts on polyobject 9, which does not exist");

        const auto open = [](PolyHall& hall) { hall.map.linedefs.remove(hall.lineBetween({128, 480}, {64, 480})); };
        QCOMPARE(after(open), "error: The lines of polyobject 7 do not form a loop: it breaks off at (128, 480)");
        QCOMPARE(after(open, Port::ZDoom), "");
        const auto numbered = [](int order) {
            return [order](PolyHall& hall) {
                hall.first().special = 5;
                hall.first().args = {7, order};
            };
        };
        QCOMPARE(after(numbered(1)), "");
        QVERIFY(after(numbered(0), Port::ZDoom).endsWith("has no order number"));
        QVERIFY(after(numbered(3)).endsWith("which has no line 2"));
        QCOMPARE(after(numbered(3), Port::ZDoom), "");
    }

    void findsAndFixesBadValues() {
        Hall hall(MapFormat::Udmf);
        hall.northWall().offset.x = 68.7;
        hall.map.sectors[{1}].floorHeight = 8.5;
        hall.map.things[{0}].fields = {{"health", std::string("x")}, {"pitch", 10.4}, {"user_any", 1.5}};
        const std::vector<Problem> problems = checkMap(hall.map, rulesOf(hall.map));
        const QString found = said(problems, Check::BadValue);
        QCOMPARE(found.count('\n'), 3);
        QVERIFY(found.contains("error: In sidedef 1, offsetx is 68.7, but must be a whole number"));
        QVERIFY(found.contains("error: In thing 0, health is \"x\", but must be a number"));
        QVERIFY(found.contains("warning: In sector 1, heightfloor is 8.5"));
        QVERIFY(said(hall.map, Check::BadValue, Port::Dsda).contains("error: In sector 1, heightfloor is 8.5"));

        Document document(hall.map);
        for (const Problem& problem : problems)
            VERIFY_OK(problem.fix.value().apply(document, {}));
        hall.map = document.map();
        QCOMPARE(hall.northWall().offset.x, 69);
        QCOMPARE(hall.map.things[{0}].fields, (Fields{{"pitch", std::int64_t{10}}, {"user_any", 1.5}}));
        QCOMPARE(said(hall.map, Check::BadValue), "");
    }

    void findsCoordinatesOutOfRange() {
        Hall hall(MapFormat::Udmf);
        hall.box({32000, 0}, {32768, 64});
        QCOMPARE(said(hall.map, Check::BadValue), "");
        QCOMPARE(said(hall.map, Check::BadValue, Port::Dsda).count("error"), 2);
        hall.map.things[{0}].height = -40000;
        QCOMPARE(said(hall.map, Check::BadValue),
                 "error: In thing 0, height is -40000, but GZDoom takes -32768 to 32768");
    }

    void saysOnWhichSkillsATargetIsMissing_data() {
        QTest::addColumn<int>("format");
        for (int format = 0; format < 3; ++format)
            QTest::addRow("%d", format) << format;
    }

    void saysOnWhichSkillsATargetIsMissing() {
        QFETCH(const int, format);
        Hall hall(static_cast<MapFormat>(format));
        hall.arm(hall.border(), {97, 70}, hall.map.sectors[{1}].tag = 5);
        const ThingId destination = hall.add(14, {400, 128});
        hall.map.things[destination].tag = format == 0 ? 0 : 5;
        QCOMPARE(said(hall.map, Check::NoTarget), "");
        leaveOutOfEasySkills(hall.map.things[destination]);
        QVERIFY(said(hall.map, Check::NoTarget).endsWith("is missing on skill 1, 2"));
        hall.map.things[destination].flags.set(ThingFlag::Single, false);
        QVERIFY(said(hall.map, Check::NoTarget).endsWith("is missing in single player"));
    }

    void findsADollThatHasDisplacedTheStart() {
        Hall hall;
        hall.box({600, 0}, {664, 64});
        const ThingId doll = hall.add(1, {632, 32});
        const std::vector<Problem> problems = checkMap(hall.map, rulesOf(hall.map));
        QCOMPARE(found(problems), "voodoo-doll thing 1");
        Document document(hall.map);
        VERIFY_OK(problems.front().fix.value().apply(document, {}));
        QCOMPARE(document.map().things[playerStartOf(document.map()).value()].position, glm::dvec2(64, 64));
        QCOMPARE(found(document.map()), "");

        // A start in a closet is the real one if a teleporter leads from there into the level.
        hall.arm(hall.line({664, 0}, {664, 64}), {97, 0}, hall.map.sectors[{1}].tag = 5);
        hall.add(14, {400, 128});
        QCOMPARE(said(hall.map, Check::VoodooDoll), "");

        hall.map.things[doll].position = {400, 64};
        QCOMPARE(said(hall.map, Check::VoodooDoll, Port::Boom), "");
        hall.arm(hall.north(), {252, 0}, 5);
        QVERIFY(said(hall.map, Check::VoodooDoll, Port::Boom).contains("stands on a conveyor"));
    }

    void whatEndsTheGameIsAnError() {
        Hall hall;
        hall.north().special = 1024;
        QVERIFY(said(hall.map, Check::NoTarget, Port::Mbf21).startsWith("error"));
        QVERIFY(said(hall.map, Check::NoTarget, Port::ZDoom).startsWith("warning"));

        hall.map.sectors[{1}].special = 60;
        for (const Port port : {Port::Doom, Port::Dsda})
            QVERIFY(said(hall.map, Check::UnknownSpecial, port, Game::Heretic).contains("error: Sector 1"));
        QVERIFY(said(hall.map, Check::UnknownSpecial, Port::ZDoom, Game::Heretic).contains("warning: Sector 1"));

        hall.northWall().upperTexture = hall.map.names.intern("");
        QVERIFY(said(hall.map, Check::UnknownTexture).startsWith("error"));
        QCOMPARE(said(hall.map, Check::UnknownTexture, Port::Mbf21), "");

        // Doom Builder's camera is harmless only while it is on no skill.
        Thing& camera = hall.map.things[hall.add(32000, {128, 128})];
        QVERIFY(said(hall.map, Check::UnknownThing).startsWith("error"));
        camera.flags = {};
        QCOMPARE(said(hall.map, Check::UnknownThing), "");

        hall.add(89, {128, 128});
        leaveOutOfEasySkills(hall.map.things[hall.add(87, {128, 200})]);
        QVERIFY(said(hall.map, Check::EngineLimit).contains("no spawn spot to shoot at on skill 1, 2"));
    }

    void aFixThatWouldDeleteALineSaysSo() {
        Hall hall;
        const auto sketch = [&](glm::dvec2 from, glm::dvec2 to) {
            hall.map.linedefs.add({.start = hall.map.vertices.add({from}), .end = hall.map.vertices.add({to})});
        };
        sketch({900, 0}, {900, 64});
        const std::vector<Problem> problems = checkMap(hall.map, rulesOf(hall.map));
        QCOMPARE(found(problems), "dangling-reference linedef 7");
        QCOMPARE(problems.front().fix.value().title, "Delete the line");
        QCOMPARE(problems.front().fix.value().deletes, "linedef");
        QVERIFY(said(hall.map, Check::DanglingReference).startsWith("error"));
        QVERIFY(said(hall.map, Check::DanglingReference, Port::ZDoom).startsWith("warning"));
    }

    void anUnusedSidedefWithoutASectorStopsDsdaDoomInUdmf() {
        Hall hall(MapFormat::Udmf);
        hall.map.sidedefs.add({.sector = Ref<Sector>::fromFile(9, 2)});
        QVERIFY(said(hall.map, Check::DanglingReference, Port::Dsda).startsWith("error"));
        QVERIFY(said(hall.map, Check::DanglingReference, Port::ZDoom).startsWith("warning"));
    }

    void anUntaggedLiftStartsEveryUntaggedSector() {
        for (const int special : {62, 20}) {
            Hall hall;
            hall.north().special = special;
            for (int room = 0; room < 28; ++room)
                hall.box({room * 100, 400}, {room * 100 + 64, 464});
            QCOMPARE(said(hall.map, Check::EngineLimit), "");
            hall.box({0, 600}, {64, 664});
            QVERIFY(said(hall.map, Check::EngineLimit).startsWith("error: The map has 31 lifts that linedef 1 starts"));
            QCOMPARE(said(hall.map, Check::EngineLimit, Port::Boom), "");
        }
    }

    void onlyTheFrontOfATransferMayNameAColormap() {
        Hall hall;
        Rules rules = rulesOf(hall.map, Port::Boom);
        rules.hasLump = [](const std::string& name) { return name == "REDMAP"; };
        hall.arm(hall.north(), {242, 0}, hall.map.sectors[{1}].tag = 5);
        hall.northWall().lowerTexture = hall.map.names.intern("REDMAP");
        hall.northWall().upperTexture = hall.map.names.intern("WATERMAP");
        QCOMPARE(said(checkMap(hall.map, rules), Check::UnknownTexture), "");
        QCOMPARE(said(hall.map, Check::UnknownTexture, Port::Doom).count("error"), 2);
        hall.northWall().lowerTexture = hall.map.names.intern("BLUEMAP");
        QVERIFY(said(checkMap(hall.map, rules), Check::UnknownTexture).startsWith("error"));
    }

    void countsWhatHereticAndHexenHaveRoomFor() {
        Hall heretic;
        for (int count = 0; count < 8; ++count)
            heretic.add(1200, {128, 128});
        QCOMPARE(said(heretic.map, Check::EngineLimit, {}, Game::Heretic), "");
        heretic.add(1201, {128, 128});
        QCOMPARE(said(heretic.map, Check::EngineLimit, {}, Game::Heretic),
                 "error: The map has 9 ambient sounds, and Vanilla engines take 8");
        QCOMPARE(said(heretic.map, Check::EngineLimit, Port::ZDoom, Game::Heretic), "");

        Hall hexen(MapFormat::Hexen);
        for (int id = 1; id <= 200; ++id)
            hexen.map.things[hexen.add(9001, {128, 128})].tag = id;
        QCOMPARE(said(hexen.map, Check::EngineLimit, Port::Doom, Game::Hexen), "");
        hexen.map.things[hexen.add(9001, {128, 128})].tag = 1;
        QCOMPARE(said(hexen.map, Check::EngineLimit, Port::Dsda, Game::Hexen),
                 "error: The map has 201 things with an id, and DSDA-Doom engines take 200");
    }

    void guessesId24AndDsdaDoom() {
        Hall hall;
        hall.north().special = 2070;
        QCOMPARE(guessPort(rulesOf(hall.map).target, hall.map), Port::Id24);
        QCOMPARE(found(hall.map, Port::Id24), "");
        QVERIFY(said(hall.map, Check::UnknownSpecial, Port::Dsda).endsWith("needs ID24, and the target is DSDA-Doom"));

        Hall text(MapFormat::Udmf);
        text.map.fields = {{"namespace", std::string("dsda")}};
        QCOMPARE(guessPort(rulesOf(text.map).target, text.map), Port::Dsda);
        text.arm(text.north(), {0, 160}, text.map.sectors[{1}].tag = 5);
        QVERIFY(said(text.map, Check::UnknownSpecial).endsWith("needs GZDoom, and the target is DSDA-Doom"));
        QCOMPARE(said(text.map, Check::UnknownSpecial, Port::ZDoom), "");
    }
};

WADWRIGHT_TEST(EngineChecksTest);

} // namespace wadwright::test

#include "engine_checks_test.moc"
