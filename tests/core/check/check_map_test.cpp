#include "core/check/port_guess.h"
#include "core/edit/document/document.h"
#include "core/edit/operations/builders/special_presets.h"
#include "core/edit/operations/geometry/draw_lines.h"
#include "core/map/things.h"
#include "core/project/checks/project_rules.h"
#include "tests/core/check/two_room_map.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

namespace wadwright::test {
namespace {

constexpr int imp = 3001;

Port portOf(const Map& map) {
    return guessPort(testRules(map).target, map);
}

struct Mistake {
    const char* expectedStart; ///< The list of problems must start with this text.
    std::function<void(TwoRoomMap&)> make;
    bool hasFix = true;
};

std::vector<Mistake> mistakes() {
    return {
        {"dangling-reference linedef", [](TwoRoomMap& rooms) { rooms.north().end = Ref<Vertex>::fromFile(99, 6); }},
        {"dangling-reference linedef", [](TwoRoomMap& rooms) { rooms.north().front = Ref<Sidedef>::fromFile(99, 8); }},
        {"dangling-reference linedef", [](TwoRoomMap& rooms) { rooms.north().front = {}; }},
        {"dangling-reference linedef",
         [](TwoRoomMap& rooms) { rooms.sharedLine().back = Ref<Sidedef>::fromFile(99, 8); }},
        {"dangling-reference linedef", [](TwoRoomMap& rooms) { rooms.north().back = Ref<Sidedef>::fromFile(99, 8); }},
        {"dangling-reference linedef",
         [](TwoRoomMap& rooms) {
             std::swap(rooms.north().front, rooms.north().back);
             Linedef& line = rooms.north();
             std::swap(line.start, line.end);
         }},
        {"dangling-reference sidedef",
         [](TwoRoomMap& rooms) { rooms.northWall().sector = Ref<Sector>::fromFile(7, 2); }},
        {"unclosed-sector sector 0",
         [](TwoRoomMap& rooms) { rooms.map.linedefs.remove(rooms.lineBetween({0, 256}, {256, 256})); }},
        {"unclosed-sector sector 0", [](TwoRoomMap& rooms) { rooms.northWall().sector = SectorId{1}; }},
        {"crossing-lines linedef", [](TwoRoomMap& rooms) { rooms.box({400, 200}, {600, 400}, {.floor = 16}); }},
        {"crossing-lines linedef", [](TwoRoomMap& rooms) { rooms.box({64, 256}, {128, 300}); }},
        {"zero-length-line linedef",
         [](TwoRoomMap& rooms) {
             Linedef copy = rooms.north();
             copy.end = copy.start;
             rooms.map.linedefs.add(copy);
         }},
        {"overlapping-lines linedef",
         [](TwoRoomMap& rooms) {
             const LinedefId line = rooms.lineBetween({0, 256}, {256, 256});
             const Linedef north = rooms.map.linedefs[line];
             rooms.map.linedefs.remove(line);
             rooms.box({0, 256}, {256, 400});
             rooms.map.linedefs.exchange(line, north);
         }},
        {"doubled-vertex vertex 6",
         [](TwoRoomMap& rooms) { rooms.north().start = rooms.map.vertices.add({{0, 256}}); }},
        {"loose-vertex vertex 6", [](TwoRoomMap& rooms) { rooms.map.vertices.add({{50, 50}}); }},
        {"two-sided-flag linedef", [](TwoRoomMap& rooms) { rooms.north().flags.set(LineFlag::TwoSided); }},
        {"two-sided-flag linedef", [](TwoRoomMap& rooms) { rooms.sharedLine().flags.set(LineFlag::TwoSided, false); }},
        {"missing-texture linedef", [](TwoRoomMap& rooms) { rooms.northWall().middleTexture = {}; }},
        {"missing-texture linedef", [](TwoRoomMap& rooms) { rooms.front({256, 0}, {256, 256}).lowerTexture = {}; }},
        {"unknown-texture linedef",
         [](TwoRoomMap& rooms) { rooms.northWall().middleTexture = rooms.map.names.intern("absent"); }},
        {"missing-flat sector 1", [](TwoRoomMap& rooms) { rooms.map.sectors[{1}].ceilingTexture = {}; }},
        {"unknown-flat sector 1",
         [](TwoRoomMap& rooms) { rooms.map.sectors[{1}].floorTexture = rooms.map.names.intern("ABSENT"); }},
        {"stuck-thing thing 1", [](TwoRoomMap& rooms) { rooms.add(imp, {4, 200}); }},
        {"stuck-thing thing 1; stuck-thing thing 2",
         [](TwoRoomMap& rooms) { rooms.add(imp, {400, 99}), rooms.add(imp, {410, 99}); }},
        {"stuck-thing thing 0",
         [](TwoRoomMap& rooms) {
             rooms.setSpecial(rooms.line({512, 0}, {512, 256}), {63, 12}, 5);
             rooms.map.sectors[{0}].tag = 5;
             rooms.map.sectors[{0}].ceilingHeight = 0;
             rooms.map.sectors[{0}].floorHeight = 0;
         },
         false},
        {"stuck-thing thing 0", [](TwoRoomMap& rooms) { rooms.add(2035, {70, 64}); }},
        {"stuck-thing thing 1",
         [](TwoRoomMap& rooms) {
             rooms.map.sectors[{1}].ceilingHeight = 100;
             rooms.add(16, {400, 128});
         },
         false},
        {"thing-in-void thing 1", [](TwoRoomMap& rooms) { rooms.add(imp, {-30, 200}); }},
        {"thing-in-void thing 1", [](TwoRoomMap& rooms) { rooms.add(2011, {900, 900}); }},
        {"unknown-thing thing 1", [](TwoRoomMap& rooms) { rooms.add(12345, {128, 128}); }},
        {"unknown-special linedef",
         [](TwoRoomMap& rooms) { rooms.north().special = rooms.map.format == MapFormat::Doom ? 999 : 165; }},
        {"unknown-special sector 1", [](TwoRoomMap& rooms) { rooms.map.sectors[{1}].special = 25; }},
        {"no-target linedef", [](TwoRoomMap& rooms) { rooms.setSpecial(rooms.north(), {62, 62}, 5); }},
        {"no-target linedef", [](TwoRoomMap& rooms) { rooms.setSpecial(rooms.north(), {1, 12}, 0); }},
        {"no-target linedef",
         [](TwoRoomMap& rooms) { rooms.setSpecial(rooms.sharedLine(), {97, 70}, rooms.map.sectors[{1}].tag = 5); }},
        {"missing-key linedef",
         [](TwoRoomMap& rooms) { rooms.setSpecial(rooms.sharedLine(), {26, 13}, 0, 130), rooms.add(13, {128, 128}); },
         false},
        {"no-player-start lump", [](TwoRoomMap& rooms) { rooms.map.things.remove({0}); }},
        {"no-exit lump", [](TwoRoomMap& rooms) { rooms.line({0, 0}, {0, 256}).special = 0; }, false}};
}

} // namespace

class CheckMapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsAndFixesEachMistakeInEachFormat_data() {
        QTest::addColumn<int>("format");
        QTest::addColumn<std::size_t>("mistake");
        for (int format = 0; format < 3; ++format)
            for (std::size_t mistake = 0; mistake < mistakes().size(); ++mistake)
                QTest::addRow("%d %zu %s", format, mistake, mistakes()[mistake].expectedStart) << format << mistake;
    }

    void findsAndFixesEachMistakeInEachFormat() {
        QFETCH(const int, format);
        QFETCH(const std::size_t, mistake);
        TwoRoomMap rooms(static_cast<MapFormat>(format));
        QCOMPARE(summarise(rooms.map), "");
        mistakes()[mistake].make(rooms);
        const QString before = summarise(rooms.map);
        QVERIFY2(before.startsWith(mistakes()[mistake].expectedStart), qPrintable(before));

        Document document(rooms.map);
        std::vector<Problem> problems = checkMap(rooms.map, testRules(rooms.map));
        QCOMPARE(problems.front().fix.has_value(), mistakes()[mistake].hasFix);
        if (!mistakes()[mistake].hasFix)
            return;
        // Fixing a line that has no end vertex leaves a gap, which the second round of fixes closes.
        for (std::size_t round = 1; round <= 2 && !problems.empty(); ++round) {
            const auto all = problems | std::views::transform([](const Problem& problem) { return &problem; }) |
                             std::ranges::to<std::vector>();
            const FixOutcome outcome =
                fixProblems(document, all, {.floorTexture = "FLOOR", .ceilingTexture = "CEIL", .wallTexture = "WALL"});
            QVERIFY2(outcome.errors.empty(), outcome.errors.empty() ? "" : outcome.errors.front().message.c_str());
            QCOMPARE(document.position(), round);
            problems = checkMap(document.map(), testRules(document.map()));
        }
        QCOMPARE(summarise(problems), "");
        QVERIFY(document.index().sectorAt({128, 250}) && document.index().sectorAt({300, 128}));
        document.jumpTo(0);
        QCOMPARE(summarise(document.map()), before);
    }

    void fixingAMissingTextureDoesNotCopyASwitch() {
        TwoRoomMap rooms(MapFormat::Doom);
        rooms.front({0, 0}, {0, 256}).middleTexture = rooms.map.names.intern("SW1WALL");
        rooms.northWall().middleTexture = {};
        const std::vector<Problem> problems = checkMap(rooms.map, testRules(rooms.map));
        Document document(rooms.map);
        VERIFY_OK(std::ranges::find(problems, Check::MissingTexture, &Problem::check)->fix.value().apply(document, {}));
        rooms.map = document.map();
        QCOMPARE(rooms.map.names.spelling(rooms.northWall().middleTexture), "WALL");
    }

    void aLooseVertexThatHasGainedALineIsKept() {
        TwoRoomMap rooms(MapFormat::Doom);
        const VertexId loose = rooms.map.vertices.add({{128, 128}});
        const std::vector<Problem> problems = checkMap(rooms.map, testRules(rooms.map));
        Document document(rooms.map);
        VERIFY_OK(drawLines(document, {{128, 128}, {160, 160}, {160, 128}}, Path::Closed));
        VERIFY_OK(std::ranges::find(problems, Check::UnusedVertex, &Problem::check)->fix.value().apply(document, {}));
        QVERIFY(document.map().vertices.contains(loose));
    }

    void mappingTricksAndNearMissesAreNotReported() {
        TwoRoomMap rooms;
        rooms.add(imp, {14, 200});
        rooms.add(2028, {-4, 128});
        const ThingId easy = rooms.add(imp, {400, 99});
        const ThingId hard = rooms.add(3002, {400, 99});
        rooms.map.things[easy].flags = rooms.map.things[hard].flags = {};
        for (const auto& [thing, flag] : {std::pair(easy, ThingFlag::Skill1), {hard, ThingFlag::Skill4}}) {
            rooms.map.things[thing].flags.set(flag);
            rooms.map.things[thing].flags.set(ThingFlag::Single);
        }
        rooms.setSpecial(rooms.sharedLine(), {26, 0}, 0);
        rooms.add(40, {128, 128});
        // This adds a control sector that is never seen, and a pool that uses missing textures to look like deep water.
        rooms.box({600, 0}, {664, 64}, {.wallTexture = "-"});
        rooms.map.sectors[{0}].floorTexture = rooms.map.names.intern("FWATER1");
        rooms.outline({0}, {{128, 160}, {192, 160}, {192, 200}, {128, 200}}, "-");
        rooms.box({128, 160}, {192, 200}, {.floor = -24, .wallTexture = "-"});
        // This adds a monster closet that is joined to the room's sector so that sound reaches it, and two imps that
        // barely touch.
        rooms.outline({0}, {{700, 0}, {700, 64}, {764, 64}, {764, 0}}, "-");
        rooms.add(imp, {400, 200});
        rooms.add(imp, {434, 200});
        rooms.north().special = 271;
        QCOMPARE(summarise(rooms.map, Port::Mbf), "");
        rooms.map.sectors[{0}].floorTexture = rooms.map.names.intern("FLOOR");
        QCOMPARE(summarise(rooms.map).count("missing-texture"), 4);
        rooms.map.sectors[{3}].light = 128;
        QCOMPARE(summarise(rooms.map, Port::Mbf), "");
    }

    void saysOnWhichSkillsAKeyIsMissing() {
        TwoRoomMap rooms;
        rooms.setSpecial(rooms.sharedLine(), {26, 0}, 0);
        Thing& key = rooms.map.things[rooms.add(5, {128, 128})];
        key.flags.set(ThingFlag::Skill4, false);
        key.flags.set(ThingFlag::Skill5, false);
        QVERIFY(checkMap(rooms.map, testRules(rooms.map))
                    .at(0)
                    .message.ends_with("blue key, which a single player cannot find on skill 4, 5"));
    }

    void checksAMapAgainstItsPort() {
        TwoRoomMap rooms;
        rooms.north().special = 85;
        rooms.northWall().middleTexture = rooms.map.names.intern("FLOOR");
        QCOMPARE(portOf(rooms.map), Port::Boom);
        QCOMPARE(summarise(rooms.map, Port::Doom), "unknown-texture linedef 1; unknown-special linedef 1");
        QCOMPARE(summarise(rooms.map, Port::Boom), "unknown-texture linedef 1");
        QCOMPARE(summarise(rooms.map, Port::ZDoom), "");
        QCOMPARE(summarise(TwoRoomMap(MapFormat::Udmf).map, Port::Boom),
                 "engine-limit lump 0; unknown-special linedef 0");

        rooms.north().otherFlagBits = 0x1000;
        QCOMPARE(portOf(rooms.map), Port::Mbf21);
        rooms.north().otherFlagBits = 0xFC00;
        QCOMPARE(portOf(rooms.map), Port::Boom);

        TwoRoomMap busy;
        for (int room = 0; room < 16; ++room)
            busy.box({room * 100, 400}, {room * 100 + 64, 464});
        for (const LinedefId line : busy.map.linedefs.ids() | std::views::drop(7))
            busy.map.linedefs[line].special = 48;
        QCOMPARE(summarise(busy.map, Port::Doom), "");
        busy.north().special = 48;
        QCOMPARE(checkMap(busy.map, testRules(busy.map, Port::Doom)).at(0).message,
                 "The map has 65 scrolling lines, but Vanilla engines allow at most 64");
        QCOMPARE(summarise(busy.map, Port::LimitRemoving), "");
        while (busy.map.sidedefs.size() <= 32767)
            busy.map.sidedefs.add({.sector = SectorId{0}});
        QCOMPARE(summarise(busy.map, Port::Doom), "engine-limit lump 0; engine-limit lump 0");
    }

    void knowsThingTypesDefinedByTheOpenFiles() {
        TwoRoomMap rooms;
        for (const int type : {150, 15000, 16000, 17000})
            rooms.add(type, {128, 128});
        WadBuilder pwad;
        pwad.addMap(rooms.map)
            .add("DEHACKED", "Thing 151\r\nID # = 150\r\n")
            .add("DECORATE", "#include \"MORE\"\n")
            .add("MORE", "ACTOR Imp2 : DoomImp replaces DoomImp 15000 // 17000\n{ Health 17000 }")
            .add("ZMAPINFO", "include \"NUMBERS\"\n")
            .add("NUMBERS", "DoomEdNums\n{\n16000 = Lamp\n}");
        const auto project =
            unwrap(openProject({.files = {testIwad().write("rules_iwad.wad"), pwad.write("rules.wad")}}));
        const CheckRules rules = rulesFor(project, rooms.map, project->maps.front());
        QCOMPARE(rules.target.port(), Port::ZDoom);
        QCOMPARE(summarise(checkMap(rooms.map, rules)), "unknown-thing thing 4");
        const auto unknownIn = [&](Port port) {
            return messagesOf(checkMap(rooms.map, rulesFor(*project, rules.target.with(port), std::nullopt)),
                              Check::UnknownThing);
        };
        QVERIFY(unknownIn(Port::Doom).contains("error: Thing 1 has type 150, whose definition needs Limit-removing"));
        QVERIFY(unknownIn(Port::Doom).contains("error: Thing 2 has type 15000, whose definition needs GZDoom"));
        QVERIFY(unknownIn(Port::Mbf21).startsWith("warning: Thing 2 "));
    }

    void doom2ThingsNeedTheirSprites() {
        TwoRoomMap rooms;
        rooms.add(66, {128, 128});
        const auto problemsWith = [&map = rooms.map](WadBuilder pwad) {
            const auto project = unwrap(
                openProject({.files = {testIwad().write("first_iwad.wad"), pwad.addMap(map).write("first.wad")}}));
            return summarise(checkMap(map, rulesFor(project, map, std::nullopt)));
        };
        QCOMPARE(problemsWith({}), "unknown-thing thing 1");
        const QByteArray picture = patchBytes(8, 8, [](int, int) { return 1; });
        QCOMPARE(problemsWith(WadBuilder().add("S_START").add("SKELA0", picture).add("S_END")), "");
    }

    void guessesTheGameFromTheFlats() {
        const auto gameWith = [](const std::string& flat, GameChoice choice = {}) {
            MapBuilder builder;
            builder.box({0, 0}, {64, 64}, {.floorTexture = flat, .ceilingTexture = "OWN"});
            return unwrap(
                       openProject({.files = {WadBuilder().addMap(builder.map).write("guess.wad")}, .choice = choice}))
                ->tables.game;
        };
        QCOMPARE(gameWith("FLOOR4_8"), Game::Doom);
        QCOMPARE(gameWith("FLOOR04"), Game::Heretic);
        QCOMPARE(gameWith("F_009"), Game::Hexen);
        QCOMPARE(gameWith("F_009", {.game = Game::Doom}), Game::Doom);
    }

    void theChecksSeeSlopesAndTexturesAsTheViewDoes() {
        TwoRoomMap sloped;
        sloped.front({256, 0}, {256, 256}).lowerTexture = {};
        QVERIFY(summarise(sloped.map, Port::ZDoom).contains("missing-texture"));
        sloped.sharedLine().special = 340;
        QVERIFY(!summarise(sloped.map, Port::ZDoom).contains("missing-texture"));

        TwoRoomMap bridged(MapFormat::Udmf);
        bridged.north().special = 160;
        bridged.northWall().middleTexture = bridged.map.names.intern("ABSENT");
        QVERIFY(summarise(bridged.map).contains("unknown-texture"));
    }
};

WADWRIGHT_TEST(CheckMapTest);

} // namespace wadwright::test

#include "check_map_test.moc"
