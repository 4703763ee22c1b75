// These tests cover the checks for errors that make an engine refuse a map or crash. They use maps in memory.

#include "core/check/port_guess.h"
#include "core/edit/document/document.h"
#include "tests/core/check/two_room_map.h"
#include "tests/support/registry.h"

namespace wadwright::test {
namespace {

/// Extends a Hexen-format TwoRoomMap with polyobject 7, whose lines lie in a separate room.
struct PolyobjectRooms : TwoRoomMap {
    PolyobjectRooms() : TwoRoomMap(MapFormat::Hexen) {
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
        const auto after = [](const std::function<void(PolyobjectRooms&)>& breakMap, Port port = Port::Dsda) {
            PolyobjectRooms rooms;
            breakMap(rooms);
            return messagesOf(rooms.map, Check::Polyobject, port);
        };
        QCOMPARE(after([](PolyobjectRooms&) {}), "");
        QCOMPARE(after([](PolyobjectRooms& rooms) { rooms.map.things.remove(rooms.anchor); }, Port::ZDoom),
                 "error: Polyobject 7 has a start spot, but no anchor");
        QCOMPARE(after([](PolyobjectRooms& rooms) { rooms.map.things.remove(rooms.spot); }),
                 "error: Polyobject 7 has an anchor, but no start spot");
        QVERIFY(after([](PolyobjectRooms& rooms) {
                    rooms.first().special = 0;
                }).startsWith("error: Polyobject 7 has no lines"));
        QCOMPARE(after([](PolyobjectRooms& rooms) { rooms.map.things.add(rooms.map.things[rooms.spot]); }),
                 "error: Polyobject 7 has 2 start spots");
        QCOMPARE(after([](PolyobjectRooms& rooms) { rooms.first().args[1] = 8; }),
                 "error: Polyobject 7 is mirrored by polyobject 8, which does not exist");
        QCOMPARE(after([](PolyobjectRooms& rooms) { rooms.setSpecial(rooms.north(), {0, 2}, 9); }),
                 "error: Linedef 1 (Polyobj_RotateLeft) acts on polyobject 9, which does not exist");

        const auto open = [](PolyobjectRooms& rooms) {
            rooms.map.linedefs.remove(rooms.lineBetween({128, 480}, {64, 480}));
        };
        QCOMPARE(after(open),
                 "error: The lines of polyobject 7 do not form a closed loop: there is a gap at (128, 480)");
        QCOMPARE(after(open, Port::ZDoom), "");
        const auto numbered = [](int order) {
            return [order](PolyobjectRooms& rooms) {
                rooms.first().special = 5;
                rooms.first().args = {7, order};
            };
        };
        QCOMPARE(after(numbered(1)), "");
        QVERIFY(after(numbered(0), Port::ZDoom).endsWith("has no order number"));
        QVERIFY(after(numbered(3)).endsWith("which has no line 2"));
        QCOMPARE(after(numbered(3), Port::ZDoom), "");
    }

    void findsAndFixesBadValues() {
        TwoRoomMap rooms(MapFormat::Udmf);
        rooms.northWall().offset.x = 68.7;
        rooms.map.sectors[{1}].floorHeight = 8.5;
        rooms.map.things[{0}].fields = {{"health", std::string("x")}, {"pitch", 10.4}, {"user_any", 1.5}};
        const std::vector<Problem> problems = checkMap(rooms.map, testRules(rooms.map));
        const QString messages = messagesOf(problems, Check::BadValue);
        QCOMPARE(messages.count('\n'), 3);
        QVERIFY(messages.contains("error: In sidedef 1, offsetx is 68.7, but must be a whole number"));
        QVERIFY(messages.contains("error: In thing 0, health is \"x\", but must be a number"));
        QVERIFY(messages.contains("warning: In sector 1, heightfloor is 8.5"));
        QVERIFY(messagesOf(rooms.map, Check::BadValue, Port::Dsda).contains("error: In sector 1, heightfloor is 8.5"));

        Document document(rooms.map);
        for (const Problem& problem : problems)
            VERIFY_OK(problem.fix.value().apply(document, {}));
        rooms.map = document.map();
        QCOMPARE(rooms.northWall().offset.x, 69);
        QCOMPARE(rooms.map.things[{0}].fields, (Fields{{"pitch", std::int64_t{10}}, {"user_any", 1.5}}));
        QCOMPARE(messagesOf(rooms.map, Check::BadValue), "");
    }

    void findsCoordinatesOutOfRange() {
        TwoRoomMap rooms(MapFormat::Udmf);
        rooms.box({32000, 0}, {32768, 64});
        QCOMPARE(messagesOf(rooms.map, Check::BadValue), "");
        QCOMPARE(messagesOf(rooms.map, Check::BadValue, Port::Dsda).count("error"), 2);
        rooms.map.things[{0}].height = -40000;
        QCOMPARE(messagesOf(rooms.map, Check::BadValue),
                 "error: In thing 0, height is -40000, but GZDoom only allows -32768 to 32768");
    }

    void saysOnWhichSkillsATargetIsMissing_data() {
        QTest::addColumn<int>("format");
        for (int format = 0; format < 3; ++format)
            QTest::addRow("%d", format) << format;
    }

    void saysOnWhichSkillsATargetIsMissing() {
        QFETCH(const int, format);
        TwoRoomMap rooms(static_cast<MapFormat>(format));
        rooms.setSpecial(rooms.sharedLine(), {97, 70}, rooms.map.sectors[{1}].tag = 5);
        const ThingId destination = rooms.add(14, {400, 128});
        rooms.map.things[destination].tag = format == 0 ? 0 : 5;
        QCOMPARE(messagesOf(rooms.map, Check::NoTarget), "");
        leaveOutOfEasySkills(rooms.map.things[destination]);
        QVERIFY(messagesOf(rooms.map, Check::NoTarget).endsWith("is missing on skill 1, 2"));
        rooms.map.things[destination].flags.set(ThingFlag::Single, false);
        QVERIFY(messagesOf(rooms.map, Check::NoTarget).endsWith("is missing in single player"));
    }

    void findsAVoodooDollThatReplacedTheRealStart() {
        TwoRoomMap rooms;
        rooms.box({600, 0}, {664, 64});
        const ThingId doll = rooms.add(1, {632, 32});
        const std::vector<Problem> problems = checkMap(rooms.map, testRules(rooms.map));
        QCOMPARE(summarise(problems), "voodoo-doll thing 1");
        Document document(rooms.map);
        VERIFY_OK(problems.front().fix.value().apply(document, {}));
        QCOMPARE(document.map().things[playerStartOf(document.map()).value()].position, glm::dvec2(64, 64));
        QCOMPARE(summarise(document.map()), "");

        // A player start in a closet is the real start if a teleporter leads from the closet into the level.
        rooms.setSpecial(rooms.line({664, 0}, {664, 64}), {97, 0}, rooms.map.sectors[{1}].tag = 5);
        rooms.add(14, {400, 128});
        QCOMPARE(messagesOf(rooms.map, Check::VoodooDoll), "");

        rooms.map.things[doll].position = {400, 64};
        QCOMPARE(messagesOf(rooms.map, Check::VoodooDoll, Port::Boom), "");
        rooms.setSpecial(rooms.north(), {252, 0}, 5);
        QVERIFY(messagesOf(rooms.map, Check::VoodooDoll, Port::Boom).contains("stands on a conveyor"));
    }

    void problemsThatAbortTheGameAreErrors() {
        TwoRoomMap rooms;
        rooms.north().special = 1024;
        QVERIFY(messagesOf(rooms.map, Check::NoTarget, Port::Mbf21).startsWith("error"));
        QVERIFY(messagesOf(rooms.map, Check::NoTarget, Port::ZDoom).startsWith("warning"));

        rooms.map.sectors[{1}].special = 60;
        for (const Port port : {Port::Doom, Port::Dsda})
            QVERIFY(messagesOf(rooms.map, Check::UnknownSpecial, port, Game::Heretic).contains("error: Sector 1"));
        QVERIFY(messagesOf(rooms.map, Check::UnknownSpecial, Port::ZDoom, Game::Heretic).contains("warning: Sector 1"));

        rooms.northWall().upperTexture = rooms.map.names.intern("");
        QVERIFY(messagesOf(rooms.map, Check::UnknownTexture).startsWith("error"));
        QCOMPARE(messagesOf(rooms.map, Check::UnknownTexture, Port::Mbf21), "");

        // Doom Builder's camera thing is harmless only while none of its skill flags is set.
        Thing& camera = rooms.map.things[rooms.add(32000, {128, 128})];
        QVERIFY(messagesOf(rooms.map, Check::UnknownThing).startsWith("error"));
        camera.flags = {};
        QCOMPARE(messagesOf(rooms.map, Check::UnknownThing), "");

        rooms.add(89, {128, 128});
        leaveOutOfEasySkills(rooms.map.things[rooms.add(87, {128, 200})]);
        QVERIFY(messagesOf(rooms.map, Check::EngineLimit).contains("no spawn spot to shoot at on skill 1, 2"));
    }

    void aFixThatWouldDeleteALineSaysSo() {
        TwoRoomMap rooms;
        const auto addLineInVoid = [&](glm::dvec2 from, glm::dvec2 to) {
            rooms.map.linedefs.add({.start = rooms.map.vertices.add({from}), .end = rooms.map.vertices.add({to})});
        };
        addLineInVoid({900, 0}, {900, 64});
        const std::vector<Problem> problems = checkMap(rooms.map, testRules(rooms.map));
        QCOMPARE(summarise(problems), "dangling-reference linedef 7");
        QCOMPARE(problems.front().fix.value().title, "Delete the line");
        QCOMPARE(problems.front().fix.value().deletes, "linedef");
        QVERIFY(messagesOf(rooms.map, Check::DanglingReference).startsWith("error"));
        QVERIFY(messagesOf(rooms.map, Check::DanglingReference, Port::ZDoom).startsWith("warning"));
    }

    void anUnusedSidedefWithoutASectorStopsDsdaDoomInUdmf() {
        TwoRoomMap rooms(MapFormat::Udmf);
        rooms.map.sidedefs.add({.sector = Ref<Sector>::fromFile(9, 2)});
        QVERIFY(messagesOf(rooms.map, Check::DanglingReference, Port::Dsda).startsWith("error"));
        QVERIFY(messagesOf(rooms.map, Check::DanglingReference, Port::ZDoom).startsWith("warning"));
    }

    void anUntaggedLiftStartsEveryUntaggedSector() {
        for (const int special : {62, 20}) {
            TwoRoomMap rooms;
            rooms.north().special = special;
            for (int room = 0; room < 28; ++room)
                rooms.box({room * 100, 400}, {room * 100 + 64, 464});
            QCOMPARE(messagesOf(rooms.map, Check::EngineLimit), "");
            rooms.box({0, 600}, {64, 664});
            QVERIFY(messagesOf(rooms.map, Check::EngineLimit)
                        .startsWith("error: The map has 31 lifts that linedef 1 starts"));
            QCOMPARE(messagesOf(rooms.map, Check::EngineLimit, Port::Boom), "");
        }
    }

    void onlyTheFrontOfATransferHeightsLineMayNameAColormap() {
        TwoRoomMap rooms;
        CheckRules rules = testRules(rooms.map, Port::Boom);
        rules.hasLump = [](const std::string& name) { return name == "REDMAP"; };
        rooms.setSpecial(rooms.north(), {242, 0}, rooms.map.sectors[{1}].tag = 5);
        rooms.northWall().lowerTexture = rooms.map.names.intern("REDMAP");
        rooms.northWall().upperTexture = rooms.map.names.intern("WATERMAP");
        QCOMPARE(messagesOf(checkMap(rooms.map, rules), Check::UnknownTexture), "");
        QCOMPARE(messagesOf(rooms.map, Check::UnknownTexture, Port::Doom).count("error"), 2);
        rooms.northWall().lowerTexture = rooms.map.names.intern("BLUEMAP");
        QVERIFY(messagesOf(checkMap(rooms.map, rules), Check::UnknownTexture).startsWith("error"));
    }

    void checksTheStaticLimitsOfHereticAndHexen() {
        TwoRoomMap heretic;
        for (int count = 0; count < 8; ++count)
            heretic.add(1200, {128, 128});
        QCOMPARE(messagesOf(heretic.map, Check::EngineLimit, {}, Game::Heretic), "");
        heretic.add(1201, {128, 128});
        QCOMPARE(messagesOf(heretic.map, Check::EngineLimit, {}, Game::Heretic),
                 "error: The map has 9 ambient sounds, but Vanilla engines allow at most 8");
        QCOMPARE(messagesOf(heretic.map, Check::EngineLimit, Port::ZDoom, Game::Heretic), "");

        TwoRoomMap hexen(MapFormat::Hexen);
        for (int id = 1; id <= 200; ++id)
            hexen.map.things[hexen.add(9001, {128, 128})].tag = id;
        QCOMPARE(messagesOf(hexen.map, Check::EngineLimit, Port::Doom, Game::Hexen), "");
        hexen.map.things[hexen.add(9001, {128, 128})].tag = 1;
        QCOMPARE(messagesOf(hexen.map, Check::EngineLimit, Port::Dsda, Game::Hexen),
                 "error: The map has 201 things with an id, but DSDA-Doom engines allow at most 200");
    }

    void guessesId24AndDsdaDoom() {
        TwoRoomMap rooms;
        rooms.north().special = 2070;
        QCOMPARE(guessPort(testRules(rooms.map).target, rooms.map), Port::Id24);
        QCOMPARE(summarise(rooms.map, Port::Id24), "");
        QVERIFY(messagesOf(rooms.map, Check::UnknownSpecial, Port::Dsda)
                    .endsWith("needs ID24, and the target is DSDA-Doom"));

        TwoRoomMap text(MapFormat::Udmf);
        text.map.fields = {{"namespace", std::string("dsda")}};
        QCOMPARE(guessPort(testRules(text.map).target, text.map), Port::Dsda);
        text.setSpecial(text.north(), {0, 160}, text.map.sectors[{1}].tag = 5);
        QVERIFY(messagesOf(text.map, Check::UnknownSpecial).endsWith("needs GZDoom, and the target is DSDA-Doom"));
        QCOMPARE(messagesOf(text.map, Check::UnknownSpecial, Port::ZDoom), "");
    }
};

WADWRIGHT_TEST(EngineChecksTest);

} // namespace wadwright::test

#include "engine_checks_test.moc"
