#include "core/archive/map_splicing.h"
#include "core/edit/properties/properties.h"
#include "core/map/convert/conversion.h"
#include "core/map/limits.h"
#include "core/map/udmf/udmf_reader.h"
#include "core/map/udmf/udmf_writer.h"
#include "tests/support/decimal_comma.h"
#include "tests/support/demo_runner.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/saved_maps.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

#include <QStringEncoder>

namespace wadwright::test {
namespace {

using enum MapFormat;
using Lines = std::vector<std::string>;

/// Vertex 0 is unused and linedef 1 has zero length, so the node builder renumbers both the vertices and the linedefs.
const QByteArray room =
    "// by hand\nNamespace = \"ZDoom\"; author = \"é \\\"x\\\"\\n\";\n"
    "vertex { x = 9; y = 9; }\n"
    "vertex { x = 0; y = 0; } vertex { x = 0; y = 256.5; zfloor = 1e1; } vertex { x = 128; y = 256; }\n"
    "vertex { x = 128; y = 128; } vertex { x = 256; y = 128; } vertex { x = 256; y = 0; }\n"
    "camera { fov = 0x5A; }\n"
    "linedef { v1 = 5; v2 = 6; sidefront = 0; id = -1; } linedef { v1 = 2; v2 = 2; sidefront = 0; }\n"
    "linedef { v1 = 1; v2 = 2; sidefront = 0; } linedef { v1 = 2; v2 = 3; sidefront = 0; }\n"
    "linedef { v1 = 3; v2 = 4; sidefront = 0; } linedef { v1 = 4; v2 = 5; sidefront = 0; }\n"
    "linedef { v1 = 6; v2 = 1; sidefront = 0; }\n"
    "sidedef { sector = 0; texturemiddle = \"startan3\"; offsetx = 010; }\n"
    "/* the room */ sector { heightceiling = 128; texturefloor = \"A\"; textureceiling = \"B\"; }\n"
    "thing { x = 64; y = 64; type = 1; user_mood = \"calm\"; } // the end\n";

WadBuilder withText(const QByteArray& text) {
    return WadBuilder()
        .add("MAP01")
        .add("TEXTMAP", text)
        .add("DIALOGUE", "talk")
        .add("REJECT", "0")
        .add("ENDMAP")
        .add("AFTER");
}

Map converted(const Map& map, const Dialect& target, const Lines& losses = {}) {
    Conversion conversion = unwrap(convertMap(map, formatOnlyTarget(target)));
    if (conversion.losses != losses)
        throw std::runtime_error("other losses: " +
                                 (conversion.losses | std::views::join_with('|') | std::ranges::to<std::string>()));
    return target.format == Udmf ? unwrap(readUdmfMap(unwrap(writeUdmfMap(conversion.map)))) : conversion.map;
}

/// Returns a map in which a tagged door, opened by a switch, lies between the player and the exit.
Map doorAndExit() {
    const Room plain{.floorTexture = "FLOOR4_8", .ceilingTexture = "CEIL3_5", .wallTexture = "STARTAN3"};
    Room door = plain;
    door.ceiling = 0;
    door.tag = 3;
    MapBuilder builder;
    builder.polygon({{0, 0}, {0, 256}, {128, 256}, {128, 128}, {256, 128}, {256, 0}}, plain);
    builder.box({256, 0}, {272, 128}, door);
    builder.box({272, 0}, {512, 128}, plain);
    builder.line({256, 0}, {256, 128}).special = 103;
    builder.line({256, 0}, {256, 128}).tag = 3;
    builder.line({512, 0}, {512, 128}).special = 11;
    builder.thing(1, {64, 64});
    return builder.map;
}

void verifyThatItPlays(const Dialect& dialect) {
    OpenMap open(unwrap(convertMap(doorAndExit(), formatOnlyTarget(dialect))).map);
    const QString path = scratchPath("played.wad");
    QCOMPARE(open.saveAs(path), Lines());
    QCOMPARE(firstNodeError(mapEntryIn(path)), "");
    const QStringList files{"-iwad", freedoomIwad("freedoom2"), "-file", path};
    const Engine dsda = dialect.format == MapFormat::Udmf ? udmfEngine().value() : testEngines().front();
    QVERIFY(reachesExit(dsda, files, "MAP01",
                        PlayerInput().withMbf21Complevel().forward(40).use().wait(70).forward(70).use()));
    QVERIFY(!reachesExit(dsda, files, "MAP01", PlayerInput().withMbf21Complevel().forward(110).use()));
}

} // namespace

class MapFormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEditOfUdmfRewritesOnlyItsBlock() {
        const WadBuilder wad = withText(room);
        OpenMap open(wad.write("text.wad"));
        open.saveAs(scratchPath("same.wad"));
        QCOMPARE(fileBytes(open.location.path()), wad.bytes());

        open.map.things[{0}].angle = 90;
        QCOMPARE(open.save(), Lines());
        QCOMPARE(lumpBytes(*open.location.stored(), "TEXTMAP"),
                 QByteArray(room).replace(
                     "thing { x = 64; y = 64; type = 1; user_mood = \"calm\"; }",
                     "thing\n{\nx = 64.0;\ny = 64.0;\nangle = 90;\ntype = 1;\nuser_mood = \"calm\";\n}"));
        QCOMPARE(lumpNames(open.location.path()), "MAP01 TEXTMAP DIALOGUE ZNODES ENDMAP AFTER");
        QCOMPARE(firstNodeError(*open.location.stored()), "");

        open.map.things[{0}].angle = 0;
        open.save();
        QCOMPARE(fileBytes(open.location.path()), wad.bytes());
    }

    void aRewrittenUdmfBlockKeepsItsComments() {
        const QByteArray text = QByteArray(room).replace(
            "thing { x = 64; y = 64; type = 1; user_mood = \"calm\"; }",
            "thing // 0\n{ x = 64; // by the door\ny = 64; /* a } b */ type = 1; user_mood = \"\\\" // calm\"; }");
        OpenMap open(withText(text).write("comments.wad"));
        open.map.things[{0}].angle = 90;
        open.save();
        QVERIFY(lumpBytes(*open.location.stored(), "TEXTMAP").contains("calm\";\n// by the door\n/* a } b */\n}"));
        QVERIFY(OpenMap(open.location.path()).map.things[{0}] == open.map.things[{0}]);
    }

    void udmfNodesStayUntilTheGeometryChanges() {
        WadBuilder wad = withText(room);
        wad.lumps.insert(wad.lumps.begin() + 2, {"ZNODES", "ZGLN of another builder"});
        OpenMap open(wad.write("nodes.wad"));
        open.map.sectors[{0}].light = 99;
        open.save();
        QCOMPARE(lumpBytes(*open.location.stored(), "ZNODES"), "ZGLN of another builder");
        QCOMPARE(lumpBytes(*open.location.stored(), "REJECT"), "0");

        open.map.vertices.remove({0});
        open.map.vertices[{4}].position = {100.25, 90};
        open.map.things.add({.type = 2});
        QVERIFY(open.save({{.builder = {"absent"}}}).at(0).contains("has no nodes"));
        QCOMPARE(lumpNames(open.location.path()), "MAP01 TEXTMAP DIALOGUE ENDMAP AFTER");
        QCOMPARE(open.save(), Lines());
        QCOMPARE(firstNodeError(*open.location.stored()), "");
        const Map again = OpenMap(open.location.path()).map;
        QCOMPARE(unwrap(writeUdmfMap(again)), unwrap(writeUdmfMap(open.map)));
        QVERIFY(again.fields.at(1) == (Field{"author", "é \"x\"\n"}) && again.foreignBlocks.at(0).kind == "camera");
        QCOMPARE(std::get<double>(again.vertices[{1}].fields.at(0).value), 10);
        QCOMPARE(again.things.size(), 2U);
        QCOMPARE(again.sidedefs[{0}].offset.x, 8);
    }

    void udmfIgnoresADecimalComma() {
        const char* text = "namespace = \"zdoom\"; vertex { x = -1234.5; y = 2.5e-1; zfloor = 0.75; }";
        const auto clean = unwrap(writeUdmfMap(unwrap(readUdmfMap(text))));
        const DecimalComma comma;
        if (!DecimalComma::isActive())
            QSKIP("There is no locale with a decimal comma.");
        const Map map = unwrap(readUdmfMap(text));
        QCOMPARE(map.vertices[{0}].position, glm::dvec2(-1234.5, 0.25));
        QCOMPARE(unwrap(writeUdmfMap(map)), clean);
    }

    void udmfWithWindowsEncodingsGivesTheSameMap() {
        const auto normalisedText = [](const QByteArray& text) {
            return unwrap(writeUdmfMap(OpenMap(withText(text).write("variant.wad")).map));
        };
        const QByteArray crlf = QByteArray(room).replace(";\n", ";\r\n\r\n");
        const auto wide = [&](QStringEncoder::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(crlf));
        };
        for (const QByteArray& text : QByteArrayList{crlf, "\xEF\xBB\xBF" + room, room + '\x1A' + '\0',
                                                     wide(QStringEncoder::Utf16LE), wide(QStringEncoder::Utf16BE)}) {
            QCOMPARE(normalisedText(text), normalisedText(room));
            OpenMap open(scratchPath("variant.wad"));
            open.map.things[{0}].angle = 90;
            open.save();
            QVERIFY(lumpBytes(*open.location.stored(), "TEXTMAP").startsWith("// by hand"));
            QCOMPARE(OpenMap(open.location.path()).map.things[{0}].angle, 90);
        }
        VERIFY_ERROR(readUdmfMap("\nvertex { x = 1,5; }"), "line 2: the value of x has a comma");
    }

    void invalidUdmfIsNotWritten() {
        Map map = unwrap(readUdmfMap(room));
        map.sectors[{0}].fields = {{"two words", true}};
        VERIFY_ERROR(writeUdmfMap(map), "sector 0: \"two words\" cannot name a field");
        map.sectors[{0}].fields = {{"gravity", std::nan("")}};
        VERIFY_ERROR(writeUdmfMap(map, room), "sector 0: gravity is not a number");
    }

    void freedoomRoundTripsThroughUdmf() {
        const auto wad = unwrap(Wad::open(freedoomIwad("freedoom2")));
        for (const char* name : {"MAP01", "MAP11", "MAP30"}) {
            Map map = unwrap(readMap(mapIn(wad, name).value()));
            map.linedefs[{0}].otherFlagBits = 0xFC00;
            map.linedefs[{1}].otherFlagBits = 0x3000;
            map.things[{0}].otherFlagBits = 0xFF00;
            map.sidedefs[{0}].sector = Ref<Sector>::fromFile(60'000, 0);
            const Map text = converted(map, {Udmf, "doom"});
            QVERIFY(text.linedefs[{1}].fields == (Fields{{"blocklandmonsters", true}, {"blockplayers", true}}));
            QVERIFY(unwrap(writeBinaryMap(converted(text, {Doom}))) == unwrap(writeBinaryMap(map)));
        }
    }

    void aTagInTheDoomNamespaceSetsBothIdAndArg0() {
        Document document(converted(doorAndExit(), {Udmf, "doom"}));
        VERIFY_OK(changeProperty(document, LinedefId{4}, "id", std::int64_t{9}));
        QCOMPARE(document.map().linedefs[{4}].args[0], 9);
        QCOMPARE(converted(document.map(), {Doom}).linedefs[{4}].tag, 9);
    }

    void hexenFlagBitsAndLineIdsRoundTripThroughUdmf() {
        Map map = playableMap().map;
        map.format = Hexen;
        const auto set = [&](std::uint32_t id, int special, std::array<int, 5> args, std::uint32_t bits) {
            Linedef& line = map.linedefs[{id}];
            line.special = special;
            line.args = args;
            line.otherFlagBits = bits;
        };
        set(0, 121, {4, 32, 0, 0, 1}, 0x8000);
        set(1, 160, {2, 1, 0, 255, 1}, 0);
        set(2, 181, {1, 0, 7}, 0);
        set(3, 12, {0, 16, 150}, 0x200 | 6 << 10 | 0x2000);
        map.things[{0}].otherFlagBits = 0x2030;
        const Map text = converted(map, {Udmf, "zdoom"});
        QVERIFY(text.linedefs[{0}].special == 0 && text.linedefs[{0}].tag == 260);
        QVERIFY(text.linedefs[{0}].fields == (Fields{{"midtex3d", true}, {"blockeverything", true}}));
        QCOMPARE(text.linedefs[{1}].args, (std::array{258, 1, 0, 255, 0}));
        QCOMPARE(text.linedefs[{2}].tag, 7);
        QVERIFY(text.linedefs[{3}].flags.has(LineFlag::PassUse));
        QVERIFY(text.linedefs[{3}].fields ==
                (Fields{{"playeruse", true}, {"repeatspecial", true}, {"monsteractivate", true}}));
        QVERIFY(text.things[{0}].flags.has(ThingFlag::Friend));
        QVERIFY(text.things[{0}].fields == (Fields{{"dormant", true}, {"class1", true}}));
        QVERIFY(unwrap(writeBinaryMap(converted(text, {Hexen}))) == unwrap(writeBinaryMap(map)));
    }

    void specialsAreTranslatedBothWays() {
        Map map = doorAndExit();
        map.sectors[{0}].special = 9;
        map.sectors[{1}].special = 8 | 0x40;
        const Map hexen = converted(map, {Hexen});
        QCOMPARE((std::array{hexen.sectors[{0}].special, hexen.sectors[{1}].special}), (std::array{1024, 72 + 0x200}));
        QVERIFY(unwrap(writeBinaryMap(converted(hexen, {Doom}))) == unwrap(writeBinaryMap(map)));
    }

    void eachLossIsReportedOnce() {
        Map map = unwrap(readUdmfMap(room));
        map.linedefs[{2}].special = map.linedefs[{3}].special = 80;
        map.sidedefs[{0}].upperTexture = map.names.intern("textures/long name.png");
        const Map doom = converted(
            map, {Doom},
            {"special 80 has no equivalent, and is removed (linedef 2 and 1 more)",
             "field zfloor is dropped (vertex 2)", "field user_mood is dropped (thing 0)",
             "a block of kind camera is dropped (unknown block 0)", "the position is rounded to whole units (vertex 2)",
             "texture \"textures/long name.png\" becomes LONG NAM (sidedef 0)", "the global field author is dropped"});
        QCOMPARE(doom.vertices[{2}].position.y, 257);
        map.vertices[{1}].position.x = 40'000;
        VERIFY_ERROR(convertMap(map, formatOnlyTarget({Hexen})), "vertex 1: x is 40000");

        Map tagged = doorAndExit();
        tagged.sectors[{1}].tag = tagged.linedefs[{4}].tag = 999;
        const Map hexen = converted(tagged, {Hexen}, {"tag 999 becomes 1 (linedef 4)"});
        QVERIFY(hexen.sectors[{1}].tag == 1 && hexen.linedefs[{4}].args[0] == 1);

        Map idle = converted(hexen, {Udmf, "zdoom"});
        idle.linedefs[{0}].special = 62;
        idle.linedefs[{1}].special = 181;
        idle.linedefs[{0}].fields = idle.linedefs[{1}].fields = {};
        QCOMPARE(unwrap(convertMap(idle, formatOnlyTarget({Hexen}))).losses,
                 Lines{"a special without activation flags is now activated by walking over the line (linedef 0)"});
    }

    void aConvertedMapReplacesTheOldOne() {
        WadBuilder wad = withText(room);
        wad.lumps.insert(wad.lumps.begin() + 2, {"BEHAVIOR", "ACS, and more than 16 bytes"});
        OpenMap open(wad.write("converted.wad"));
        QCOMPARE(lumpLosses(*open.location.stored(), {Hexen}), Lines{"the map's lump DIALOGUE is dropped"});
        QCOMPARE(lumpLosses(*open.location.stored(), {Doom}).size(), 2U);
        open.map = unwrap(convertMap(open.map, formatOnlyTarget({Hexen}))).map;
        open.save();
        QCOMPARE(lumpNames(open.location.path()),
                 "MAP01 THINGS LINEDEFS SIDEDEFS VERTEXES SEGS SSECTORS NODES SECTORS REJECT BLOCKMAP BEHAVIOR AFTER");
        QCOMPARE(lumpBytes(*open.location.stored(), "BEHAVIOR"), wad["BEHAVIOR"]);
        QCOMPARE(firstNodeError(*open.location.stored()), "");
    }

    void aHexenFormatMapPlays() { verifyThatItPlays({Hexen}); }

    void aUdmfMapPlays() {
        if (!udmfEngine())
            QSKIP("The installed dsda-doom does not read UDMF, and WADWRIGHT_DSDA_DOOM is not set");
        verifyThatItPlays({Udmf, "dsda"});
        verifyThatItPlays({Udmf, "zdoom"});
    }

    void countsBeyondTheLimitsAreRefused() {
        const auto tooMany = static_cast<qsizetype>(map_limits::elements) + 1;
        VERIFY_ERROR(readUdmfMap(QByteArray("thing{}").repeated(tooMany)), "more than 2000000 things");
        VERIFY_ERROR(readUdmfMap("thing{" + QByteArray("a=1;").repeated(10'001) + '}'), "more than 10000 fields");
        WadBuilder wad = WadBuilder().addMap(playableMap().map);
        wad["LINEDEFS"] = QByteArray(14 * tooMany, '\0');
        VERIFY_ERROR(readMap(mapsIn(unwrap(Wad::parse("a.wad", wad.bytes()))).at(0)),
                     "LINEDEFS: it has more than 2000000");
        VERIFY_ERROR(Wad::parse("a.wad", "PWAD" + ints({1'000'001, 12}) + QByteArray(16'000'016, '\0')),
                     "1000001 lumps");
        QFile huge(writeScratch("huge.wad", "PWAD"));
        QVERIFY(huge.resize(maxWadBytes + 1));
        VERIFY_ERROR(Wad::open(huge.fileName()), "768 MiB");
        huge.remove();
    }

    void nodesOfAnyFormatAreKeptWhileValid() {
        for (const QByteArray& nodes :
             {QByteArray("XNOD1234"), QByteArray("ZNOD1234"), QByteArray("xNd4\0\0\0\0", 8)}) {
            OpenMap open(WadBuilder().addMap(playableMap().map).add("NODES", nodes).write("nodes.wad"));
            open.map.things[{0}].angle = 90;
            QCOMPARE(open.save(), Lines());
            QCOMPARE(lumpBytes(*open.location.stored(), "NODES"), nodes);
        }
    }
};

WADWRIGHT_TEST(MapFormatsTest);

} // namespace wadwright::test

#include "map_formats_test.moc"
