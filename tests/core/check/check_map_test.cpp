#include "core/check/port_guess.h"
#include "core/edit/document.h"
#include "core/edit/drawing.h"
#include "core/edit/special_presets.h"
#include "core/map/things.h"
#include "core/scene/project_rules.h"
#include "tests/core/check/hall.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

namespace wadwright::test {
namespace {

constexpr int imp = 3001;

Port portOf(const Map& map) {
    return guessPort(rulesOf(map).target, map);
}

struct Slip {
    const char* first; ///< The start of what is found.
    std::function<void(Hall&)> make;
    bool hasFix = true;
};

std::vector<Slip> slips() {
    return {{"dangling-reference linedef", [](Hall& hall) { hall.north().end = Ref<Vertex>::fromFile(99, 6); }},
            {"dangling-reference linedef", [](Hall& hall) { hall.north().front = Ref<Sidedef>::fromFile(99, 8); }},
            {"dangling-reference linedef", [](Hall& hall) { hall.north().front = {}; }},
            {"dangling-reference linedef", [](Hall& hall) { hall.border().back = Ref<Sidedef>::fromFile(99, 8); }},
            {"dangling-reference linedef", [](Hall& hall) { hall.north().back = Ref<Sidedef>::fromFile(99, 8); }},
            {"dangling-reference linedef",
             [](Hall& hall) {
                 std::swap(hall.north().front, hall.north().back);
                 Linedef& line = hall.north();
                 std::swap(line.start, line.end);
             }},
            {"dangling-reference sidedef", [](Hall& hall) { hall.northWall().sector = Ref<Sector>::fromFile(7, 2); }},
            {"unclosed-sector sector 0",
             [](Hall& hall) { hall.map.linedefs.remove(hall.lineBetween({0, 256}, {256, 256})); }},
            {"unclosed-sector sector 0", [](Hall& hall) { hall.northWall().sector = SectorId{1}; }},
            {"crossing-lines linedef", [](Hall& hall) { hall.box({400, 200}, {600, 400}, {.floor = 16}); }},
            {"crossing-lines linedef", [](Hall& hall) { hall.box({64, 256}, {128, 300}); }},
            {"zero-length-line linedef",
             [](Hall& hall) {
                 Linedef copy = hall.north();
                 copy.end = copy.start;
                 hall.map.linedefs.add(copy);
             }},
            {"overlapping-lines linedef",
             [](Hall& hall) {
                 const LinedefId line = hall.lineBetween({0, 256}, {256, 256});
                 const Linedef north = hall.map.linedefs[line];
                 hall.map.linedefs.remove(line);
                 hall.box({0, 256}, {256, 400});
                 hall.map.linedefs.exchange(line, north);
             }},
            {"doubled-vertex vertex 6", [](Hall& hall) { hall.north().start = hall.map.vertices.add({{0, 256}}); }},
            {"loose-vertex vertex 6", [](Hall& hall) { hall.map.vertices.add({{50, 50}}); }},
            {"two-sided-flag linedef", [](Hall& hall) { hall.north().flags.set(LineFlag::TwoSided); }},
            {"two-sided-flag linedef", [](Hall& hall) { hall.border().flags.set(LineFlag::TwoSided, false); }},
            {"missing-texture linedef", [](Hall& hall) { hall.northWall().middleTexture = {}; }},
            {"missing-texture linedef", [](Hall& hall) { hall.front({256, 0}, {256, 256}).lowerTexture = {}; }},
            {"unknown-texture linedef",
             [](Hall& hall) { hall.northWall().middleTexture = hall.map.names.intern("absent"); }},
            {"missing-flat sector 1", [](Hall& hall) { hall.map.sectors[{1}].ceilingTexture = {}; }},
            {"unknown-flat sector 1",
             [](Hall& hall) { hall.map.sectors[{1}].floorTexture = hall.map.names.intern("ABSENT"); }},
            {"stuck-thing thing 1", [](Hall& hall) { hall.add(imp, {4, 200}); }},
            {"stuck-thing thing 1; stuck-thing thing 2",
             [](Hall& hall) { hall.add(imp, {400, 99}), hall.add(imp, {410, 99}); }},
            {"stuck-thing thing 0",
             [](Hall& hall) {
                 hall.arm(hall.line({512, 0}, {512, 256}), {63, 12}, 5);
                 hall.map.sectors[{0}].tag = 5;
                 hall.map.sectors[{0}].ceilingHeight = 0;
                 hall.map.sectors[{0}].floorHeight = 0;
             },
             false},
            {"stuck-thing thing 0", [](Hall& hall) { hall.add(2035, {70, 64}); }},
            {"stuck-thing thing 1",
             [](Hall& hall) {
                 hall.map.sectors[{1}].ceilingHeight = 100;
                 hall.add(16, {400, 128});
             },
             false},
            {"thing-in-void thing 1", [](Hall& hall) { hall.add(imp, {-30, 200}); }},
            {"thing-in-void thing 1", [](Hall& hall) { hall.add(2011, {900, 900}); }},
            {"unknown-thing thing 1", [](Hall& hall) { hall.add(12345, {128, 128}); }},
            {"unknown-special linedef",
             [](Hall& hall) { hall.north().special = hall.map.format == MapFormat::Doom ? 999 : 165; }},
            {"unknown-special sector 1", [](Hall& hall) { hall.map.sectors[{1}].special = 25; }},
            {"no-target linedef", [](Hall& hall) { hall.arm(hall.north(), {62, 62}, 5); }},
            {"no-target linedef", [](Hall& hall) { hall.arm(hall.north(), {1, 12}, 0); }},
            {"no-target linedef", [](Hall& hall) { hall.arm(hall.border(), {97, 70}, hall.map.sectors[{1}].tag = 5); }},
            {"missing-key linedef",
             [](Hall& hall) { hall.arm(hall.border(), {26, 13}, 0, 130), hall.add(13, {128, 128}); }, false},
            {"no-player-start lump", [](Hall& hall) { hall.map.things.remove({0}); }},
            {"no-exit lump", [](Hall& hall) { hall.line({0, 0}, {0, 256}).special = 0; }, false}};
}

} // namespace

class CheckMapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsAndFixesEachSlipInEachFormat_data() {
        QTest::addColumn<int>("format");
        QTest::addColumn<std::size_t>("slip");
        for (int format = 0; format < 3; ++format)
            for (std::size_t slip = 0; slip < slips().size(); ++slip)
                QTest::addRow("%d %zu %s", format, slip, slips()[slip].first) << format << slip;
    }

    void findsAndFixesEachSlipInEachFormat() {
        QFETCH(const int, format);
        QFETCH(const std::size_t, slip);
        Hall hall(static_cast<MapFormat>(format));
        QCOMPARE(found(hall.map), "");
        slips()[slip].make(hall);
        const QString before = found(hall.map);
        QVERIFY2(before.startsWith(slips()[slip].first), qPrintable(before));

        Document document(hall.map);
        std::vector<Problem> problems = checkMap(hall.map, rulesOf(hall.map));
        QCOMPARE(problems.front().fix.has_value(), slips()[slip].hasFix);
        if (!slips()[slip].hasFix)
            return;
        // A line without an end leaves a gap, which the second round closes.
        for (std::size_t round = 1; round <= 2 && !problems.empty(); ++round) {
            const auto all = problems | std::views::transform([](const Problem& problem) { return &problem; }) |
                             std::ranges::to<std::vector>();
            const FixOutcome outcome =
                fixProblems(document, all, {.floorTexture = "FLOOR", .ceilingTexture = "CEIL", .wallTexture = "WALL"});
            QVERIFY2(outcome.refusals.empty(),
                     outcome.refusals.empty() ? "" : outcome.refusals.front().message.c_str());
            QCOMPARE(document.position(), round);
            problems = checkMap(document.map(), rulesOf(document.map()));
        }
        QCOMPARE(found(problems), "");
        QVERIFY(document.index().sectorAt({128, 250}) && document.index().sectorAt({300, 128}));
        document.jumpTo(0);
        QCOMPARE(found(document.map()), before);
    }

    void aBareWallIsNotMadeIntoASecondSwitch() {
        Hall hall(MapFormat::Doom);
        hall.front({0, 0}, {0, 256}).middleTexture = hall.map.names.intern("SW1WALL");
        hall.northWall().middleTexture = {};
        const std::vector<Problem> problems = checkMap(hall.map, rulesOf(hall.map));
        Document document(hall.map);
        VERIFY_OK(std::ranges::find(problems, Check::MissingTexture, &Problem::check)->fix.value().apply(document, {}));
        hall.map = document.map();
        QCOMPARE(hall.map.names.spelling(hall.northWall().middleTexture), "WALL");
    }

    void aLooseVertexThatHasGainedALineIsKept() {
        Hall hall(MapFormat::Doom);
        const VertexId loose = hall.map.vertices.add({{128, 128}});
        const std::vector<Problem> problems = checkMap(hall.map, rulesOf(hall.map));
        Document document(hall.map);
        VERIFY_OK(drawLines(document, {{128, 128}, {160, 160}, {160, 128}}, Path::Closed));
        VERIFY_OK(std::ranges::find(problems, Check::LooseVertex, &Problem::check)->fix.value().apply(document, {}));
        QVERIFY(document.map().vertices.contains(loose));
    }

    void letsTricksAndNearMissesPass() {
        Hall hall;
        hall.add(imp, {14, 200});
        hall.add(2028, {-4, 128});
        const ThingId easy = hall.add(imp, {400, 99});
        const ThingId hard = hall.add(3002, {400, 99});
        hall.map.things[easy].flags = hall.map.things[hard].flags = {};
        for (const auto& [thing, flag] : {std::pair(easy, ThingFlag::Skill1), {hard, ThingFlag::Skill4}}) {
            hall.map.things[thing].flags.set(flag);
            hall.map.things[thing].flags.set(ThingFlag::Single);
        }
        hall.arm(hall.border(), {26, 0}, 0);
        hall.add(40, {128, 128});
        // A control sector that no one sees, and a pool whose bare sides make the water look deep.
        hall.box({600, 0}, {664, 64}, {.wallTexture = "-"});
        hall.map.sectors[{0}].floorTexture = hall.map.names.intern("FWATER1");
        hall.outline({0}, {{128, 160}, {192, 160}, {192, 200}, {128, 200}}, "-");
        hall.box({128, 160}, {192, 200}, {.floor = -24, .wallTexture = "-"});
        // A monster closet that hears the room by being of its sector, and two imps that barely touch.
        hall.outline({0}, {{700, 0}, {700, 64}, {764, 64}, {764, 0}}, "-");
        hall.add(imp, {400, 200});
        hall.add(imp, {434, 200});
        hall.north().special = 271;
        QCOMPARE(found(hall.map, Port::Mbf), "");
        hall.map.sectors[{0}].floorTexture = hall.map.names.intern("FLOOR");
        QCOMPARE(found(hall.map).count("missing-texture"), 4);
        hall.map.sectors[{3}].light = 128;
        QCOMPARE(found(hall.map, Port::Mbf), "");
    }

    void saysOnWhichSkillsAKeyIsMissing() {
        Hall hall;
        hall.arm(hall.border(), {26, 0}, 0);
        Thing& key = hall.map.things[hall.add(5, {128, 128})];
        key.flags.set(ThingFlag::Skill4, false);
        key.flags.set(ThingFlag::Skill5, false);
        QVERIFY(checkMap(hall.map, rulesOf(hall.map))
                    .at(0)
                    .message.ends_with("blue key, which a single player cannot find on skill 4, 5"));
    }

    void holdsAMapToItsPort() {
        Hall hall;
        hall.north().special = 85;
        hall.northWall().middleTexture = hall.map.names.intern("FLOOR");
        QCOMPARE(portOf(hall.map), Port::Boom);
        QCOMPARE(found(hall.map, Port::Doom), "unknown-texture linedef 1; unknown-special linedef 1");
        QCOMPARE(found(hall.map, Port::Boom), "unknown-texture linedef 1");
        QCOMPARE(found(hall.map, Port::ZDoom), "");
        QCOMPARE(found(Hall(MapFormat::Udmf).map, Port::Boom), "engine-limit lump 0; unknown-special linedef 0");

        hall.north().otherFlagBits = 0x1000;
        QCOMPARE(portOf(hall.map), Port::Mbf21);
        hall.north().otherFlagBits = 0xFC00;
        QCOMPARE(portOf(hall.map), Port::Boom);

        Hall busy;
        for (int room = 0; room < 16; ++room)
            busy.box({room * 100, 400}, {room * 100 + 64, 464});
        for (const LinedefId line : busy.map.linedefs.ids() | std::views::drop(7))
            busy.map.linedefs[line].special = 48;
        QCOMPARE(found(busy.map, Port::Doom), "");
        busy.north().special = 48;
        QCOMPARE(checkMap(busy.map, rulesOf(busy.map, Port::Doom)).at(0).message,
                 "The map has 65 scrolling lines, and Vanilla engines take 64");
        QCOMPARE(found(busy.map, Port::LimitRemoving), "");
        while (busy.map.sidedefs.size() <= 32767)
            busy.map.sidedefs.add({.sector = SectorId{0}});
        QCOMPARE(found(busy.map, Port::Doom), "engine-limit lump 0; engine-limit lump 0");
    }

    void readsWhatTheFilesDefine() {
        Hall hall;
        for (const int type : {150, 15000, 16000, 17000})
            hall.add(type, {128, 128});
        WadBuilder pwad;
        pwad.addMap(hall.map)
            .add("DEHACKED", "Thing 151\r\nID # = 150\r\n")
            .add("DECORATE", "#include \"MORE\"\n")
            .add("MORE", "ACTOR Imp2 : DoomImp replaces DoomImp 15000 // 17000\n{ Health 17000 }")
            .add("ZMAPINFO", "include \"NUMBERS\"\n")
            .add("NUMBERS", "DoomEdNums\n{\n16000 = Lamp\n}");
        const auto project =
            must(openProject({.files = {testIwad().write("rules_iwad.wad"), pwad.write("rules.wad")}}));
        const Rules rules = rulesFor(project, hall.map, project->maps.front());
        QCOMPARE(rules.target.port(), Port::ZDoom);
        QCOMPARE(found(checkMap(hall.map, rules)), "unknown-thing thing 4");
    }

    void theSecondGamesThingsNeedTheirPictures() {
        Hall hall;
        hall.add(66, {128, 128});
        const auto foundWith = [&map = hall.map](WadBuilder pwad) {
            const auto project =
                must(openProject({.files = {testIwad().write("first_iwad.wad"), pwad.addMap(map).write("first.wad")}}));
            return found(checkMap(map, rulesFor(project, map, std::nullopt)));
        };
        QCOMPARE(foundWith({}), "unknown-thing thing 1");
        const QByteArray picture = patchBytes(8, 8, [](int, int) { return 1; });
        QCOMPARE(foundWith(WadBuilder().add("S_START").add("SKELA0", picture).add("S_END")), "");
    }

    void guessesTheGameFromTheFlats() {
        const auto gameWith = [](const std::string& flat, GameChoice choice = {}) {
            MapBuilder builder;
            builder.box({0, 0}, {64, 64}, {.floorTexture = flat, .ceilingTexture = "OWN"});
            return must(openProject({.files = {WadBuilder().addMap(builder.map).write("guess.wad")}, .choice = choice}))
                ->tables.game;
        };
        QCOMPARE(gameWith("FLOOR4_8"), Game::Doom);
        QCOMPARE(gameWith("FLOOR04"), Game::Heretic);
        QCOMPARE(gameWith("F_009"), Game::Hexen);
        QCOMPARE(gameWith("F_009", {.game = Game::Doom}), Game::Doom);
    }

    void theChecksSeeSlopesAndTexturesAsTheViewDoes() {
        Hall sloped;
        sloped.front({256, 0}, {256, 256}).lowerTexture = {};
        QVERIFY(found(sloped.map, Port::ZDoom).contains("missing-texture"));
        sloped.border().special = 340;
        QVERIFY(!found(sloped.map, Port::ZDoom).contains("missing-texture"));

        Hall bridged(MapFormat::Udmf);
        bridged.north().special = 160;
        bridged.northWall().middleTexture = bridged.map.names.intern("ABSENT");
        QVERIFY(found(bridged.map).contains("unknown-texture"));
    }
};

WADWRIGHT_TEST(CheckMapTest);

} // namespace wadwright::test

#include "check_map_test.moc"
