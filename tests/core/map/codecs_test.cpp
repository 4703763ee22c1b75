#include "core/map/binary/binary_reader.h"
#include "core/map/udmf/udmf_reader.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

namespace wadwright::test {
namespace {

Bytes bytesOf(const QByteArray& data) {
    return {reinterpret_cast<const std::uint8_t*>(data.constData()), static_cast<std::size_t>(data.size())};
}

struct Lumps {
    QByteArray things;
    QByteArray linedefs;
    QByteArray sidedefs = shorts({-3, 5}) + padded("up") + padded("LOW") + padded("MIDDLE78") + shorts({0});
    QByteArray vertexes = shorts({-32768, 32767, 64, 0, 1, 1, 2, 2});
    QByteArray sectors = shorts({-8, 72}) + padded("FLOOR") + padded("F_SKY1") + shorts({144, 9, 40000});

    [[nodiscard]] Map read(MapFormat format = MapFormat::Doom) const {
        return unwrap(readBinaryMap(
            {bytesOf(things), bytesOf(linedefs), bytesOf(sidedefs), bytesOf(vertexes), bytesOf(sectors)}, format));
    }
};

} // namespace

class CodecsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsEveryFieldOfADoomMap() {
        const Map map =
            Lumps{shorts({10, -20, 270, 3001, 0x4000 | 16 | 8 | 4}), shorts({0, 1, 0x8000 | 17, 0x3C01, 7, 0, 0xFFFF})}
                .read();
        const Thing& thing = map.things[{0}];
        QCOMPARE(thing.position, glm::dvec2(10, -20));
        QCOMPARE((std::array{thing.angle, thing.type}), (std::array{270, 3001}));
        using enum ThingFlag;
        QVERIFY(thing.flags.has(Skill5) && thing.flags.has(Ambush) && thing.flags.has(Coop));
        QVERIFY(!thing.flags.has(Skill1) && !thing.flags.has(Single));
        QCOMPARE(thing.otherFlagBits, 0x4000U);

        const Linedef& line = map.linedefs[{0}];
        QVERIFY(line.flags.has(LineFlag::Blocking) && line.flags.has(LineFlag::LowerUnpegged) && line.back.isNone());
        QCOMPARE(line.otherFlagBits, 0x8000U);
        QCOMPARE((std::array{line.special, line.tag}), (std::array{0x3C01, 7}));
        QCOMPARE(map.vertices[{0}].position, glm::dvec2(-32768, 32767));

        const Sidedef& side = map.sidedefs[{0}];
        QCOMPARE(side.offset, glm::dvec2(-3, 5));
        QCOMPARE(map.names.spelling(side.upperTexture), "up");
        QCOMPARE(map.names.key(side.upperTexture), "UP");
        QCOMPARE(map.names.key(side.lowerTexture), "LOW");
        QCOMPARE(map.names.key(side.middleTexture), "MIDDLE78");
        const Sector& sector = map.sectors[{0}];
        QCOMPARE(glm::dvec2(sector.floorHeight, sector.ceilingHeight), glm::dvec2(-8, 72));
        QCOMPARE((std::array{sector.light, sector.special, sector.tag}), (std::array{144, 9, 40000}));
    }

    void verticesAfterTheLastUsedBelongToTheNodes() {
        const Map map = Lumps{.linedefs = shorts({0, 1, 0, 0, 0, 0, 0xFFFF})}.read();
        QCOMPARE((std::array{map.vertices.size(), map.nodeVertexCount}), (std::array{2U, 2U}));
    }

    void indicesAreUnsigned() {
        Lumps lumps{.linedefs = shorts({0, 1, 0, 0, 0, 40000, 0xFFFF})};
        lumps.sidedefs = lumps.sidedefs.repeated(40001);
        const Map map = lumps.read();
        QVERIFY(map.sidedefs.resolve(map.linedefs[{0}].front) == SidedefId{40000});
    }

    void aDanglingReferenceNeverResolvesToANewElement() {
        Map map = Lumps{.linedefs = shorts({0, 1, 0, 0, 0, 1, 0xFFFF})}.read();
        QCOMPARE(map.sidedefs.add({}).index, 1U);
        const Ref<Sidedef> front = map.linedefs[{0}].front;
        QVERIFY(front.isDangling() && front.number() == 1 && !map.sidedefs.resolve(front));
    }

    void aRemovalLeavesTheOtherIdsAlone() {
        Map map = DoorMap().builder.map;
        map.sectors.remove({1});
        QVERIFY(std::ranges::equal(map.sectors.ids(), std::array{SectorId{0}, SectorId{2}}));
        QCOMPARE(map.sectors.add({}).index, 3U);
        QVERIFY(!map.sectors.resolve(SectorId{1}));
    }

    void readsHexenRecords() {
        const Map map = Lumps{shorts({5, 10, 20, 30, 90, 1, 0x100, 0x0150, 0, 0}),
                              shorts({0, 1, 0x201, 0x020C, 0x0403, 0x0605, 0, 0xFFFF})}
                            .read(MapFormat::Hexen);
        const Thing& thing = map.things[{0}];
        QCOMPARE((std::array{thing.tag, static_cast<int>(thing.height), thing.special, thing.args[0]}),
                 (std::array{5, 30, 80, 1}));
        QVERIFY(thing.flags.has(ThingFlag::Single) && !thing.flags.has(ThingFlag::Coop));
        const Linedef& line = map.linedefs[{0}];
        QCOMPARE(line.special, 12);
        QCOMPARE(line.args, (std::array{2, 3, 4, 5, 6}));
        QCOMPARE(line.otherFlagBits, 0x200U);
    }

    void readsHandWrittenUdmfAndKeepsUnknownFields() {
        const Map map =
            unwrap(readUdmfMap("\xEF\xBB\xBFNameSpace = \"zdoom\"; // note\r\n"
                               "Linedef { v1 = 0; v2 = 9; sidefront = -1; DontPegTop = TRUE; alpha = .5; }\r\n"
                               "/* { */ vertex{x=-1.5e1;y=0x10;}\r\n"
                               "sector { texturefloor = \"textures/a \\\"b\\\".png\"; heightceiling = +128; }\r\n"
                               "camera { fov = 90; }"));
        QCOMPARE(map.vertices[{0}].position, glm::dvec2(-15, 16));
        const Linedef& line = map.linedefs[{0}];
        QVERIFY(line.flags.has(LineFlag::UpperUnpegged) && line.end.isDangling() && line.front.isNone());
        QVERIFY(line.fields == (Fields{{"alpha", 0.5}}));
        QCOMPARE(map.names.spelling(map.sectors[{0}].floorTexture), "textures/a \"b\".png");
        QCOMPARE(map.sectors[{0}].light, 160);
        QVERIFY(map.fields == (Fields{{"namespace", "zdoom"}}));
        QCOMPARE(map.foreignBlocks.at(0).kind, "camera");
    }

    void udmfErrorsNameTheLine() {
        VERIFY_ERROR(readUdmfMap("\nvertex { x = 1\n}"), "TEXTMAP: line 2: expected ; after the value of x");
        VERIFY_ERROR(readUdmfMap("vertex { x = 1;\n"), "line 2: expected a field or }");
        VERIFY_ERROR(readUdmfMap("a = 1;\n/* open"), "line 2: a comment is not closed");
        VERIFY_ERROR(readUdmfMap("a = \"open;\n\n"), "line 1: a string is not closed");
        VERIFY_ERROR(readUdmfMap("vertex { x = nan; }"), "the value of x is not a number");
        VERIFY_ERROR(readUdmfMap("vertex { x = 1e30; }"), "x must be a number between");
        VERIFY_ERROR(readUdmfMap("sector { texturefloor = 3; }"), "texturefloor must be a string");
    }
};

WADWRIGHT_TEST(CodecsTest);

} // namespace wadwright::test

#include "codecs_test.moc"
