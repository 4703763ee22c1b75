// Tests that splitting, pasting and changing a special keep the effects that the mapper set up.

#include "core/edit/operations/geometry/copy.h"
#include "core/edit/operations/geometry/draw_lines.h"
#include "core/edit/operations/geometry/paste.h"
#include "core/edit/properties/properties.h"
#include "core/map/field_values.h"
#include "core/map/things.h"
#include "core/project/default_textures.h"
#include "tests/core/check/two_room_map.h"
#include "tests/core/edit/edit_checks.h"
#include "tests/support/effects_map.h"
#include "tests/support/registry.h"
#include "tests/support/wad_builder.h"

namespace wadwright::test {
namespace {

std::vector<LinedefId> linesWithSpecial(const Map& map, int special) {
    return map.linedefs.ids() | std::views::filter([&](LinedefId id) { return map.linedefs[id].special == special; }) |
           std::ranges::to<std::vector>();
}

glm::dvec2 vectorOfLine(const Map& map, LinedefId line) {
    const Edge edge = edgeOf(map, {line}).value();
    return edge.to - edge.from;
}

struct GzdoomDocument : TestDocument {
    explicit GzdoomDocument(const Map& map) : TestDocument(map) {
        setTarget(std::make_shared<const TargetEngine>(testRules(map, Port::ZDoom).target));
    }

    Pasted duplicate(const Selection& selection, glm::dvec2 by) {
        return unwrap(pasteMap(*this, copySelection(index(), selection), Transform::move(by)));
    }
};

struct SpecialCase {
    MapFormat format = MapFormat::Doom;
    int special = 0;
    std::array<int, 5> args{};
};

} // namespace

class KeptEffectsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSpecialThatNeedsItsWholeLineMovesToOne() {
        using enum MapFormat;
        for (const auto& [format, special, args] : std::vector<SpecialCase>{{Doom, 223},
                                                                            {Doom, 226},
                                                                            {Doom, 254},
                                                                            {Doom, 249},
                                                                            {Hexen, 219, {1}},
                                                                            {Udmf, 227, {1, 0, 0, 1}},
                                                                            {Udmf, 190, {1, 2}}}) {
            EffectsMap rooms(format);
            const Linedef original = rooms.control(special, args);
            TestDocument document(rooms.map);
            const Map& map = document.map();
            const auto keepsEffect = [&] {
                const auto lines = linesWithSpecial(map, special);
                return lines.size() == 1 && glm::length(vectorOfLine(map, lines[0])) == 64 &&
                       map.linedefs[lines[0]].tag == original.tag && map.linedefs[lines[0]].args == original.args &&
                       map.linedefs[rooms.controlLine].tag == 0 && firstMapError(map).empty();
            };
            VERIFY_OK(insertVertex(document, {0, 530}));
            QVERIFY2(keepsEffect(), QByteArray::number(special));
            const LinedefId carrier = linesWithSpecial(map, special).front();
            if (special == 254 || special == 249)
                QVERIFY(vectorOfLine(map, carrier) == glm::dvec2(0, 64));
            QCOMPARE(sectorOn(map, {carrier}) == rooms.box, special != 254);

            // This splits every line of the square control sector, so none of them can take the special.
            document.drawOpenLines({{-8, 540}, {40, 590}, {72, 540}, {40, 500}, {-8, 540}});
            QVERIFY2(keepsEffect(), QByteArray::number(special));
            document.jumpTo(0);
            QVERIFY(sameElements(map, rooms.map));
        }
    }

    void theHalvesOfAVectorAddUp() {
        using enum MapFormat;
        for (const auto& [format, special, args] : std::vector<SpecialCase>{
                 {Doom, 224}, {Doom, 225}, {Doom, 253}, {Hexen, 218, {1, 0, 0, 1}}, {Udmf, 223, {1, 4}}}) {
            EffectsMap rooms(format);
            rooms.control(special, args);
            TestDocument document(rooms.map);
            VERIFY_OK(insertVertex(document, {0, 530}));
            glm::dvec2 sum{};
            for (const LinedefId line : linesWithSpecial(document.map(), special))
                sum += vectorOfLine(document.map(), line);
            QVERIFY2(sum == glm::dvec2(0, 64), QByteArray::number(special));
        }
    }

    void splittingDoesNotDoubleAnEffect() {
        using enum MapFormat;
        for (const auto& [format, special, args] : std::vector<SpecialCase>{{Doom, 1024},
                                                                            {Doom, 2084},
                                                                            {Hexen, 218, {1, 50}},
                                                                            {Hexen, 227, {1, 0, 50}},
                                                                            {Udmf, 223, {1, 0, 2, 160, 128}},
                                                                            {Udmf, 58, {1, 7}},
                                                                            {Udmf, 160, {1, 1, 0, 128}}}) {
            EffectsMap rooms(format);
            rooms.control(special, args);
            TestDocument document(rooms.map);
            VERIFY_OK(insertVertex(document, {0, 530}));
            QVERIFY2(linesWithSpecial(document.map(), special) == std::vector{rooms.controlLine},
                     QByteArray::number(special));
            QCOMPARE(document.map().linedefs[document.line({0, 560})].tag, 0);
        }
    }

    void aSkewedTextureContinuesAcrossASplit() {
        EffectsMap rooms;
        // The floor rises by a quarter of a unit for each unit east.
        rooms[rooms.west].fields = {
            {"floorplane_a", -0.25}, {"floorplane_b", 0.0}, {"floorplane_c", 1.0}, {"floorplane_d", 0.0}};
        rooms.builder.front({0, 128}, {128, 128}).fields = {{"skew_middle", 1}, {"scaley_mid", 2.0}};
        rooms.builder.front({128, 0}, {0, 0}).fields = {{"skew_middle", 2}};
        TestDocument document(rooms.map);
        const auto offsetNear = [&](glm::dvec2 point) {
            const Sidedef& side = document.map().sidedefs[sidedefOn(document.map(), document.side(point)).value()];
            return field::number(side.fields, "offsety_mid").value_or(0);
        };
        document.drawOpenLines({{40, 0}, {40, 128}});
        QCOMPARE(offsetNear({20, 126}), 0);
        QCOMPARE(offsetNear({100, 126}), 20);
        QCOMPARE(offsetNear({20, 2}), 0);
    }

    void mapinfoCanForceWorldPanning() {
        const QString file = testIwad()
                                 .add("MAPINFO", "defaultmap { forceworldpanning } map MAP01 \"A\" {} "
                                                 "defaultmap {} map MAP02 \"B\" {}")
                                 .addMap(DoorMap().builder.map)
                                 .write("panning.wad");
        const auto project = unwrap(openProject({.files = {file}}));
        for (const auto& [name, offset] : {std::pair("MAP01", 41), {"MAP02", 82}}) {
            EffectsMap rooms;
            rooms.builder.front({0, 128}, {128, 128}).fields = {{"scalex_mid", 2.0}};
            TestDocument document(rooms.map);
            VERIFY_OK(insertVertex(document, {41, 128}, editDefaultsFor(*project, name)));
            QCOMPARE(document.map().sidedefs[*sidedefOn(document.map(), document.side({100, 126}))].offset.x, offset);
        }
    }

    void aNewDamageSpecialRemovesTheDamageFields() {
        EffectsMap rooms;
        rooms[rooms.west].fields = {{"damageamount", 50}, {"damageinterval", 8}, {"gravity", 0.5}};
        TestDocument document(rooms.map);
        const auto fieldsAfter = [&](int special) {
            document.jumpTo(0);
            changeProperty(document, rooms.west, "special", special).value();
            return document.map().sectors[rooms.west].fields.size();
        };
        QCOMPARE(fieldsAfter(71), 1U);
        QCOMPARE(fieldsAfter(0x100), 1U);
        // A flickering light and a secret have nothing to do with damage.
        QCOMPARE(fieldsAfter(65 + 0x400), 3U);
    }

    void aPastedPolyobjectGetsAFreeNumber() {
        EffectsMap rooms(MapFormat::Hexen);
        rooms.control(1, {1, 9});
        rooms.builder.line({64, 512}, {64, 576}).special = 7;
        rooms.builder.line({64, 512}, {64, 576}).args = {1, 16, 64};
        const ThingId anchor = rooms.map.things.add(thingOfType(9300, {8, 520}, 1));
        const ThingId spot = rooms.map.things.add(thingOfType(9301, {64, 64}, 1));
        GzdoomDocument document(rooms.map);
        const Map& map = document.map();
        const auto numbersIn = [&](const Pasted& pasted) {
            std::set<int> numbers;
            for (const LinedefId line : pasted.linedefs)
                if (map.linedefs[line].special != 0)
                    numbers.insert(map.linedefs[line].args[0]);
            for (const ThingId thing : pasted.things)
                numbers.insert(map.things[thing].angle);
            return numbers;
        };
        const Pasted whole = document.duplicate({.sectors = {rooms.box}, .things = {anchor, spot}}, {128, 0});
        QVERIFY(numbersIn(whole) == std::set{2});
        QCOMPARE(map.linedefs[document.line({128, 540})].args[1], 0);
        QCOMPARE(whole.losses.size(), 3U);
        QVERIFY(map.linedefs[rooms.controlLine] == rooms.map.linedefs[rooms.controlLine]);
        const Pasted part = document.duplicate({.things = {spot}}, {256, 0});
        QVERIFY(numbersIn(part) == std::set{1});
        QVERIFY(part.losses.at(0).starts_with("a part of polyobject 1 is now in the map twice"));

        GzdoomDocument empty({.format = MapFormat::Hexen});
        QVERIFY(unwrap(pasteMap(empty, rooms.map, {})).losses.empty());
    }

    void sectorsPastedWithTheirControlLineGetAFreeTag() {
        using enum MapFormat;
        for (const auto& [format, special, args] :
             std::vector<SpecialCase>{{Doom, 253}, {Hexen, 160, {1, 1, 0, 255}}, {Udmf, 160, {1, 1, 0, 255}}}) {
            EffectsMap rooms(format);
            rooms.control(special, args);
            GzdoomDocument document(rooms.map);
            const Map& map = document.map();
            const auto controlledTagOf = [&](LinedefId line) {
                return format == Doom ? map.linedefs[line].tag : map.linedefs[line].args[0];
            };
            QCOMPARE(document.duplicate({.sectors = {rooms.middle, rooms.box}}, {1024, 0}).losses.size(), 1U);
            QCOMPARE(map.sectors[*document.sectorAt({1216, 64})].tag, 2);
            QCOMPARE(controlledTagOf(document.line({1024, 540})), 2);
            // A room alone shares the original's effect, and a control sector alone adds to it.
            QCOMPARE(map.sectors[document.duplicate({.sectors = {rooms.middle}}, {2048, 0}).sectors.at(0)].tag, 1);
            QVERIFY(document.duplicate({.sectors = {rooms.box}}, {2048, 0}).losses.empty());
            QCOMPARE(controlledTagOf(document.line({2048, 540})), 1);
        }
    }
};

WADWRIGHT_TEST(KeptEffectsTest);

} // namespace wadwright::test

#include "kept_effects_test.moc"
