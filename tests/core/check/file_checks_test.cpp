// These tests cover the checks that look at a map's lumps and at the other open files.

#include "core/map/udmf/udmf_writer.h"
#include "core/project/checks/project_rules.h"
#include "tests/core/check/two_room_map.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/wad_builder.h"

namespace wadwright::test {
namespace {

struct Checked {
    Port port = Port::Doom;
    std::vector<Problem> problems;
};

Checked checked(const WadBuilder& pwad, std::optional<Port> port = {}) {
    const auto project =
        unwrap(openProject({.files = {testIwad().write("file_checks_iwad.wad"), pwad.write("file_checks.wad")},
                            .choice = {.port = port}}));
    const Map map = unwrap(readMap(project->maps.front()));
    const CheckRules rules = rulesFor(project, map, project->maps.front());
    return {rules.target.port(), checkMap(map, rules)};
}

/// Returns a WAD with the map's lumps in the standard order. With `hasNodes`, it has one subsector with one seg.
WadBuilder roomsWad(const TwoRoomMap& rooms, bool hasNodes = true) {
    WadBuilder plain;
    plain.addMap(rooms.map);
    WadBuilder wad;
    wad.add("MAP01");
    for (const char* name : {"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES"})
        wad.add(name, plain[name]);
    wad.add("SEGS", hasNodes ? shorts({0, 1, 0, 0, 0, 0}) : QByteArray());
    wad.add("SSECTORS", hasNodes ? shorts({1, 0}) : QByteArray());
    wad.add("NODES").add("SECTORS", plain["SECTORS"]).add("REJECT");
    return wad.add("BLOCKMAP", hasNodes ? shorts({0, 0, 0, 0}) : QByteArray());
}

WadBuilder textWad(const QByteArray& from, const QByteArray& to) {
    QByteArray text = QByteArray::fromStdString(unwrap(writeUdmfMap(TwoRoomMap(MapFormat::Udmf).map, {})));
    text.replace(text.indexOf(from), from.size(), to);
    return WadBuilder().add("MAP01").add("TEXTMAP", text).add("ENDMAP");
}

QByteArray plainPatch() {
    return patchBytes(64, 64, [](int, int) { return 1; });
}

} // namespace

class FileChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nodesMustExistAndMatchTheMap() {
        const TwoRoomMap rooms;
        QCOMPARE(summarise(checked(roomsWad(rooms)).problems), "");
        QVERIFY(messagesOf(checked(roomsWad(rooms, false)).problems, Check::MissingNodes)
                    .startsWith("error: As last saved, the map has no nodes"));
        for (const Port building : {Port::Id24, Port::ZDoom})
            QCOMPARE(summarise(checked(roomsWad(rooms, false), building).problems), "");

        WadBuilder stale = roomsWad(rooms);
        stale["SEGS"] = shorts({0, 1, 0, 99, 0, 0});
        QVERIFY(messagesOf(checked(stale).problems, Check::MissingNodes).contains("seg 0 lies on linedef 99"));
        stale["SEGS"] = shorts({0, 1, 0, 0, 1, 0});
        QVERIFY(messagesOf(checked(stale).problems, Check::MissingNodes).contains("the back of linedef 0"));

        WadBuilder bare = roomsWad(rooms);
        bare["BLOCKMAP"].clear();
        QVERIFY(messagesOf(checked(bare).problems, Check::MissingNodes).contains("no blockmap"));
        QCOMPARE(summarise(checked(bare, Port::Boom).problems), "");
        bare["BLOCKMAP"] = shorts({0, 0, 4, 2});
        QVERIFY(messagesOf(checked(bare).problems, Check::MissingNodes).endsWith("a truncated blockmap"));
    }

    void extendedNodesAreFoundInEitherLump() {
        for (const auto& [lump, signature] : {std::pair("NODES", "XNOD"), {"SSECTORS", "XGLN"}}) {
            WadBuilder wad = roomsWad(TwoRoomMap());
            wad[lump] = signature + ints({6, 0, 1, 0, 0, 0});
            QCOMPARE(summarise(checked(wad).problems), "");
            QCOMPARE(checked(wad).port, Port::LimitRemoving);
            QVERIFY(messagesOf(checked(wad, Port::Doom).problems, Check::EngineLimit).startsWith("error"));
            wad[lump].chop(1);
            QVERIFY(
                messagesOf(checked(wad).problems, Check::MissingNodes).contains("has truncated or damaged nodes in "));
            wad[lump] = 'Z' + QByteArray(signature).sliced(1) + qCompress(ints({6, 0, 1, 0, 0, 0})).sliced(4);
            QCOMPARE(summarise(checked(wad).problems), "");
        }
    }

    void lumpsMustBeInOrder() {
        WadBuilder wad = roomsWad(TwoRoomMap());
        std::swap(wad.lumps[2], wad.lumps[3]);
        for (const Port port : {Port::Doom, Port::ZDoom})
            QCOMPARE(messagesOf(checked(wad, port).problems, Check::BadLumps),
                     "error: As last saved, the map has LINEDEFS out of the standard order of lumps");
    }

    void udmfTextMustBeWhatTheEnginesRead() {
        QCOMPARE(summarise(checked(textWad("type", "type")).problems), "");
        QCOMPARE(summarise(checked(textWad("type", "type"), Port::Dsda).problems), "missing-nodes lump 0");
        QCOMPARE(summarise(checked(textWad("type", "angle = 90.0; type")).problems), "bad-value thing 0");
        QCOMPARE(summarise(checked(textWad("texturemiddle", "offsetx = 8.0; texturemiddle")).problems),
                 "bad-value sidedef 0");
        WadBuilder endless = textWad("type", "type");
        endless.lumps.pop_back();
        QCOMPARE(summarise(checked(endless).problems), "bad-lumps lump 0");
    }

    void aLaterTexture1ReplacesTheEarlierOne() {
        WadBuilder wad = roomsWad(TwoRoomMap());
        wad.add("OWNP", plainPatch()).addTextures({{"NULL", {64, 64}, {{"OWNP"}}}, {"OWN", {64, 64}, {{"OWNP"}}}});
        const Checked guessed = checked(wad);
        QCOMPARE(guessed.port, Port::Doom);
        QVERIFY(messagesOf(guessed.problems, Check::UnknownTexture).startsWith("error"));
        QCOMPARE(summarise(checked(wad, Port::ZDoom).problems), "");
    }

    void texturesBetweenTxMarkersNeedAPortThatReadsThem() {
        TwoRoomMap rooms;
        rooms.northWall().middleTexture = rooms.map.names.intern("LOOSE");
        WadBuilder wad = roomsWad(rooms);
        wad.add("TX_START").add("LOOSE", plainPatch()).add("TX_END");
        QCOMPARE(checked(wad).port, Port::ZDoom);
        QCOMPARE(summarise(checked(wad).problems), "");
        QCOMPARE(summarise(checked(wad, Port::Doom).problems), "unknown-texture linedef 1");
    }

    void aPatchIsNotATexture() {
        TwoRoomMap rooms;
        rooms.northWall().middleTexture = rooms.map.names.intern("OWNP");
        QVERIFY(messagesOf(checked(roomsWad(rooms).add("P_START").add("OWNP", plainPatch()).add("P_END")).problems,
                           Check::UnknownTexture)
                    .contains("OWNP, which is only a patch and is not listed in TEXTURE1"));
    }

    void findsMedusaTheNullTextureAndMissingPatches() {
        const auto with = [](const std::string& grate, const std::string& patch, std::optional<Port> port = {}) {
            TwoRoomMap rooms;
            rooms.front({256, 0}, {256, 256}).middleTexture = rooms.map.names.intern(grate);
            WadBuilder wad = roomsWad(rooms);
            wad.add("OWNP", plainPatch())
                .addTextures({{"SKY1", {64, 64}, {{"OWNP"}}},
                              {"WALL", {64, 64}, {{"OWNP"}}},
                              {"WIDE", {128, 64}, {{"OWNP"}, {"OWNP", {64, 0}}}},
                              {"TALL", {64, 128}, {{"OWNP"}, {patch, {0, 64}}}}});
            return summarise(checked(wad, port).problems);
        };
        QCOMPARE(with("WIDE", "OWNP"), "");
        QCOMPARE(with("TALL", "OWNP"), "medusa linedef 2");
        QCOMPARE(with("TALL", "OWNP", Port::Boom), "");
        QCOMPARE(with("SKY1", "OWNP"), "missing-texture linedef 2");
        // The original game stops at a missing patch even if no map uses its texture.
        QCOMPARE(with("WIDE", "GONE"), "missing-patch lump 0");
        QCOMPARE(with("WIDE", "GONE", Port::ZDoom), "");
        QCOMPARE(with("TALL", "GONE", Port::ZDoom), "missing-patch linedef 2");
    }

    void theGameNeedsItsSwitchesSkyAndAnimations() {
        const auto with = [](const std::vector<std::string>& names, Port port) {
            std::vector<TextureSpec> textures{{"NULL", {64, 64}, {{"OWNP"}}}, {"WALL", {64, 64}, {{"OWNP"}}}};
            for (const std::string& name : names)
                textures.push_back({name, {64, 64}, {{"OWNP"}}});
            const QString pwad =
                roomsWad(TwoRoomMap()).add("OWNP", plainPatch()).addTextures(textures).write("lists.wad");
            const auto project =
                unwrap(openProject({.files = {freedoomIwad("freedoom2"), pwad}, .choice = {.port = port}}));
            const std::vector<Problem> problems = rulesFor(project, {}, project->maps.front()).fileProblems;
            return messagesOf(problems, Check::UnknownTexture) + messagesOf(problems, Check::BadLumps);
        };
        QVERIFY(
            with({"SKY1"}, Port::Doom).startsWith("error: The last TEXTURE1 and TEXTURE2 lack SW1BLUE and 79 more"));
        QCOMPARE(with({"SKY1"}, Port::Mbf21), "");
        QVERIFY(with({}, Port::Mbf21).contains("lack SKY1, which"));
        QVERIFY(with({"SKY1", "BFALL1"}, Port::Mbf21).contains("from BFALL1 to BFALL4 has no last frame"));
        QVERIFY(with({"SKY1", "BFALL4", "BFALL1"}, Port::Mbf21).contains("ends before it starts"));
        QCOMPARE(with({"BFALL1"}, Port::ZDoom), "");
    }

    void definitionLumpsThatAbortTheEngineAreErrors() {
        const auto with = [](const char* lump, const QByteArray& bytes, std::optional<Port> port = Port::Mbf21) {
            return summarise(checked(roomsWad(TwoRoomMap()).add(lump, bytes), port).problems);
        };
        QCOMPARE(with("UMAPINFO", "map MAP01 { skytexture = \"ROWS\" }"), "");
        QCOMPARE(with("UMAPINFO", "map MAP01 { skytexture = \"NOPE\" }"), "unknown-texture lump 0");
        QCOMPARE(with("UMAPINFO", "map MAP01 { skytexture = \"NOPE\" }", Port::Doom), "");
        QCOMPARE(with("TEXTURE2", ints({1, 999})), "bad-lumps lump 0");
        const auto flats = [](const char* last, const char* first, int speed = 8) -> QByteArray {
            return '\0' + padded(last, 9) + padded(first, 9) + ints({speed}) + '\xFF';
        };
        QCOMPARE(with("ANIMATED", flats("NUKAGE3", "NUKAGE1")), "");
        QCOMPARE(with("ANIMATED", flats("NUKAGE1", "NUKAGE3")), "bad-lumps lump 0");
        QCOMPARE(with("ANIMATED", flats("NUKAGE3", "NUKAGE1", 0)), "bad-lumps lump 0");
        QCOMPARE(with("ANIMATED", flats("NUKAGE3", "NUKAGE1").chopped(1)), "bad-lumps lump 0");
        QCOMPARE(with("ANIMATED", flats("NUKAGE3", "NUKAGE1").first(12)), "bad-lumps lump 0");

        // Chocolate Doom ignores the lump, but DSDA-Doom reads it for a vanilla map too.
        QCOMPARE(checked(roomsWad(TwoRoomMap()).add("ANIMATED", flats("NUKAGE1", "NUKAGE3"))).port, Port::Doom);
        QCOMPARE(with("ANIMATED", flats("NUKAGE1", "NUKAGE3"), std::nullopt), "bad-lumps lump 0");
        QCOMPARE(with("ANIMATED", flats("NUKAGE1", "NUKAGE3"), Port::LimitRemoving), "bad-lumps lump 0");
        QCOMPARE(with("ANIMATED", flats("NUKAGE3", "NUKAGE1"), std::nullopt), "");
        QCOMPARE(with("ANIMATED", flats("NUKAGE1", "NUKAGE3"), Port::Doom), "");
    }

    void complvlOutranksLumpsForGzdoom() {
        WadBuilder wad = roomsWad(TwoRoomMap());
        wad.add("DECORATE", "actor Lamp2 15000 {}");
        QCOMPARE(checked(wad).port, Port::ZDoom);
        QCOMPARE(checked(wad.add("COMPLVL", "mbf21\n")).port, Port::Mbf21);
    }

    void harmlessValuesOfOtherEditorsAreNotReported() {
        TwoRoomMap rooms(MapFormat::Udmf);
        rooms.map.sectors[{0}].fields = {{"damageinterval", std::int64_t{0}}};
        rooms.box({900, 0}, {964, 64}, {.floorTexture = "-", .ceilingTexture = "-"});
        QCOMPARE(summarise(rooms.map, Port::ZDoom), "");
        rooms.map.sectors[{0}].fields.push_back({"damageamount", std::int64_t{5}});
        rooms.map.sectors[{1}].floorTexture = rooms.map.names.intern("-");
        QCOMPARE(summarise(rooms.map, Port::ZDoom), "missing-flat sector 1; bad-value sector 0");
    }
};

WADWRIGHT_TEST(FileChecksTest);

} // namespace wadwright::test

#include "file_checks_test.moc"
