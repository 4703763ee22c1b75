// Tests the refusals that depend on the open files, and on a linedef's sides.

#include "core/edit/document/transaction.h"
#include "core/edit/operations/geometry/copy.h"
#include "core/edit/operations/geometry/delete_and_dissolve.h"
#include "core/edit/operations/geometry/draw_lines.h"
#include "core/edit/operations/geometry/flip_lines.h"
#include "core/edit/operations/geometry/paste.h"
#include "core/edit/properties/properties.h"
#include "core/map/things.h"
#include "core/project/default_textures.h"
#include "core/project/project_target.h"
#include "tests/core/edit/edit_checks.h"
#include "tests/support/effects_map.h"
#include "tests/support/registry.h"
#include "tests/support/wad_builder.h"

namespace wadwright::test {
namespace {

constexpr int unknownType = 31000;
constexpr int dehackedType = 31001;

/// A document whose target knows the test IWAD and a colormap. For vanilla, it also knows a DeHackEd patch.
struct DocumentWithFiles : TestDocument {
    DocumentWithFiles(const Map& map, Port port, Game game = Game::Doom) : TestDocument(map) {
        const QString patch =
            WadBuilder()
                .add(
                    "DEHACKED",
                    port == Port::Doom
                        ? "Patch File for DeHackEd v3.0\nDoom version = 19\nPatch format = 6\n\nThing 2\nID # = 31001\n"
                        : "")
                .add("FOGMAP", QByteArray(qsizetype{34} * 256, 0))
                .write("patch.wad");
        const QString iwad = testIwad().addMap(DoorMap().builder.map).write("game.wad");
        const auto project = unwrap(openProject({.files = {iwad, patch}, .choice = {game, port}}));
        setTarget(std::make_shared<const TargetEngine>(withResourcesOf(*project, targetFor(project, map, {}))));
        defaults = editDefaultsFor(*project, map.name);
    }

    Result<> set(auto where, std::string_view key, const Field::Value& value) {
        return changeProperty(*this, where, key, value);
    }

    EditDefaults defaults;
};

Map roomsWithThing(MapFormat format = MapFormat::Doom, int type = 1) {
    EffectsMap rooms(format);
    rooms.map.things = {};
    rooms.map.things.add(thingOfType(type, {64, 64}));
    return rooms.map;
}

} // namespace

class RejectedValuesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyTheOriginalGameRefusesAnUnknownThing() {
        DocumentWithFiles vanilla(roomsWithThing(), Port::Doom);
        VERIFY_ERROR(vanilla.set(ThingId{0}, "type", unknownType),
                     "thing 0: type 31000, which neither Doom nor an open file defines, would crash the game. Open the "
                     "file that defines it, or choose another port (File > Game and Port, or --port)");
        VERIFY_ERROR(vanilla.set(ThingId{0}, "type", 3004), "whose actor a DeHackEd patch has renumbered");
        VERIFY_OK(vanilla.set(ThingId{0}, "type", dehackedType));
        for (const char* skill : {"skill1", "skill3", "skill4"})
            VERIFY_OK(vanilla.set(ThingId{0}, skill, false));
        VERIFY_OK(vanilla.set(ThingId{0}, "type", unknownType));
        VERIFY_ERROR(vanilla.set(ThingId{0}, "skill3", true), "type 31000");

        DocumentWithFiles boom(roomsWithThing(), Port::Boom);
        VERIFY_OK(boom.set(ThingId{0}, "type", unknownType));
        VERIFY_ERROR(boom.set(ThingId{0}, "type", 64), "whose sprites are in no open file");
    }

    void refusesWhatCrashesDsdaDoomDuringPlay() {
        DocumentWithFiles mbf(roomsWithThing(), Port::Mbf);
        VERIFY_ERROR(mbf.set(ThingId{0}, "type", std::int64_t{2016}), "beta item");
        for (const Port port : {Port::Dsda, Port::ZDoom}) {
            DocumentWithFiles document(roomsWithThing(MapFormat::Hexen), port);
            constexpr std::int64_t thingSpawn = 135;
            VERIFY_OK(document.set(ThingId{0}, "special", thingSpawn));
            VERIFY_OK(document.set(ThingId{0}, "arg1", std::int64_t{154}));
            QCOMPARE(document.set(ThingId{0}, "arg1", std::int64_t{155}).has_value(), port == Port::ZDoom);
        }
    }

    void refusesNamesThatThePortCannotFind() {
        DocumentWithFiles document(roomsWithThing(), Port::Doom);
        const LineSide wall = document.side({2, 64});
        VERIFY_ERROR(document.set(wall, "texturemiddle", "nosuch"), "texture NOSUCH, which no open file has");
        VERIFY_ERROR(document.set(wall, "texturetop", "FLOOR"), "texture FLOOR, which needs GZDoom");
        VERIFY_ERROR(document.set(*sidedefOn(document.map(), wall), "texturebottom", "NOSUCH"), "texture NOSUCH");
        VERIFY_ERROR(document.set(SectorId{0}, "texturefloor", "NOSUCH"), "flat NOSUCH, which no open file has");
        VERIFY_ERROR(document.set(SectorId{0}, "textureceiling", "-"), "flat -");
        QCOMPARE(document.position(), 0U);
        VERIFY_OK(document.set(wall, "texturemiddle", "rows"));
        VERIFY_OK(document.set(wall, "texturemiddle", "-"));
        // The test IWAD lacks Doom's default textures and flats, so drawing must use others.
        VERIFY_OK(drawLines(document, {{-512, 0}, {-512, 64}, {-448, 0}}, Path::Closed, document.defaults));
        VERIFY_OK(DocumentWithFiles(roomsWithThing(), Port::Mbf21).set(wall, "texturemiddle", "NOSUCH"));
    }

    void aColormapNameNeedsItsSpecialAndTheFrontSide() {
        DocumentWithFiles document(roomsWithThing(), Port::Boom);
        const LinedefId line = document.line({128, 64});
        VERIFY_ERROR(document.set(LineSide{line}, "texturetop", "FOGMAP"), "texture FOGMAP");
        {
            Transaction both(document, "Both");
            VERIFY_OK(document.set(LineSide{line}, "texturetop", "FOGMAP"));
            VERIFY_OK(document.set(line, "special", 242));
            VERIFY_OK(both.commit());
        }
        VERIFY_ERROR(document.set(LineSide{line}, "texturetop", "NOSUCH"), "texture NOSUCH");
        VERIFY_ERROR(document.set(line, "special", 0), "texture FOGMAP");
        VERIFY_ERROR(flipLines(document, {.linedefs = {line}}), "texture FOGMAP");
    }

    void refusesWhatNeedsABackSideOrATag() {
        DocumentWithFiles vanilla(roomsWithThing(), Port::Doom);
        const LinedefId wall = vanilla.line({0, 64});
        const LinedefId doorway = vanilla.line({128, 64});
        VERIFY_ERROR(vanilla.set(wall, "twosided", true), "the two-sided flag, on a line that has no back side");
        VERIFY_ERROR(vanilla.set(wall, "special", 117), "a manual door, on a line that has no sector behind it");
        VERIFY_ERROR(vanilla.set(doorway, "sideback", -1), "the two-sided flag");
        VERIFY_OK(vanilla.set(wall, "special", 63));

        DocumentWithFiles boom(roomsWithThing(), Port::Mbf21);
        VERIFY_OK(boom.set(wall, "twosided", true));
        VERIFY_OK(boom.set(wall, "special", 117));
        VERIFY_ERROR(boom.set(wall, "special", 1024), "Give the line a tag first");
        VERIFY_OK(boom.set(wall, "id", 5));
        VERIFY_OK(boom.set(wall, "special", 1024));

        DocumentWithFiles hexen(roomsWithThing(MapFormat::Hexen), Port::Doom, Game::Hexen);
        VERIFY_OK(hexen.set(wall, "special", 13));
        VERIFY_ERROR(hexen.set(wall, "playeruse", true), "a manual door");
        VERIFY_ERROR(hexen.set(wall, "arg3", 100), "lock 100");
        VERIFY_OK(hexen.set(wall, "arg3", 11));
        VERIFY_OK(hexen.set(wall, "arg0", 1));
        VERIFY_OK(hexen.set(wall, "playeruse", true));
    }

    void deletingTheSectorBehindADoorRemovesTheSpecial() {
        for (const auto& [format, game, door] :
             {std::tuple(MapFormat::Doom, Game::Doom, 1), {MapFormat::Hexen, Game::Hexen, 12}}) {
            DocumentWithFiles document(roomsWithThing(format), Port::Doom, game);
            const LinedefId doorway = document.line({128, 64});
            VERIFY_OK(document.set(doorway, "special", door));
            if (format == MapFormat::Hexen)
                VERIFY_OK(document.set(doorway, "playeruse", true));
            VERIFY_OK(deleteSelection(document, {.sectors = {*document.sectorAt({192, 64})}}, document.defaults));
            QCOMPARE(document.map().linedefs[doorway].special, 0);
        }
    }

    void whatWasAlreadyBadCanStillBeEdited() {
        EffectsMap rooms(MapFormat::Doom);
        const ThingId thing = rooms.map.things.add(thingOfType(unknownType, {32, 32}));
        rooms[rooms.west].floorTexture = rooms.map.names.intern("NOFLAT");
        rooms.builder.front({0, 0}, {0, 128}).middleTexture = rooms.map.names.intern("NOWALL");
        Linedef& faulty = rooms.builder.line({0, 0}, {0, 128});
        faulty.special = 1;
        faulty.flags.set(LineFlag::TwoSided);
        DocumentWithFiles document(rooms.map, Port::Doom);
        const LinedefId wall = document.line({0, 64});

        VERIFY_OK(document.set(thing, "ambush", true));
        VERIFY_OK(document.set(wall, "secret", true));
        VERIFY_OK(insertVertex(document, {0, 64}, document.defaults));
        const Map copied = copySelection(document.index(), {.sectors = {rooms.west}, .things = {thing}});
        const Pasted pasted = unwrap(pasteMap(document, copied, Transform::move({0, -512}), document.defaults));
        QVERIFY(pasted.losses.empty());
        QCOMPARE(document.map().things[pasted.things.at(0)].type, unknownType);
        QCOMPARE(document.textures({2, -500}), "- NOWALL -");
        VERIFY_ERROR(document.set(document.line({64, 0}), "special", 1), "a manual door");

        document.jumpTo(0);
        VERIFY_OK(document.set(thing, "type", 1));
        QVERIFY(document.undo());
        QVERIFY(sameElements(document.map(), rooms.map));
    }

    void aCutCanBePastedAgainWithItsUnknownNames() {
        EffectsMap rooms(MapFormat::Doom);
        const ThingId thing = rooms.map.things.add(thingOfType(unknownType, {32, 32}));
        rooms[rooms.west].floorTexture = rooms.map.names.intern("NOFLAT");
        rooms.builder.front({0, 0}, {0, 128}).middleTexture = rooms.map.names.intern("NOWALL");
        DocumentWithFiles document(rooms.map, Port::Doom);
        const Selection cut{.sectors = {rooms.west}, .things = {thing}};
        const Map copied = copySelection(document.index(), cut);
        VERIFY_OK(deleteSelection(document, cut, document.defaults));
        const Pasted pasted = unwrap(pasteMap(document, copied, Transform::move({0, -512}), document.defaults));
        QVERIFY(pasted.losses.empty());
        const Map& map = document.map();
        QCOMPARE(map.things[pasted.things.at(0)].type, unknownType);
        QCOMPARE(map.names.spelling(map.sectors[pasted.sectors.at(0)].floorTexture), "NOFLAT");
        const auto wall = map.linedefs[document.line({0, -448})].front.id().value();
        QCOMPARE(map.names.spelling(map.sidedefs[wall].middleTexture), "NOWALL");
    }

    void oneEditCanPutBackTheValuesThatItRemoved() {
        EffectsMap rooms(MapFormat::Doom);
        const ThingId thing = rooms.map.things.add(thingOfType(unknownType, {32, 32}));
        rooms[rooms.west].floorTexture = rooms.map.names.intern("NOFLAT");
        rooms[rooms.east].floorTexture = rooms.map.names.intern("NOFLAT2");
        DocumentWithFiles document(rooms.map, Port::Doom);
        const Selection cut{.sectors = {rooms.west}, .things = {thing}};
        const Map copied = copySelection(document.index(), cut);
        Transaction script(document, "Script");
        VERIFY_OK(deleteSelection(document, cut, document.defaults));
        const Pasted pasted = unwrap(pasteMap(document, copied, Transform::move({0, -512}), document.defaults));
        VERIFY_OK(document.set(rooms.east, "texturefloor", std::string("EAST")));
        VERIFY_OK(document.set(rooms.middle, "texturefloor", std::string("NOFLAT2")));
        VERIFY_ERROR(document.set(rooms.east, "texturefloor", std::string("NOFLAT3")), "no open file has");
        VERIFY_OK(script.commit());
        QVERIFY(pasted.losses.empty());
        const Map& map = document.map();
        QCOMPARE(map.things[pasted.things.at(0)].type, unknownType);
        QCOMPARE(map.names.spelling(map.sectors[pasted.sectors.at(0)].floorTexture), "NOFLAT");
    }

    void aPastedDoorIsKeptIfItGetsASectorBehindIt() {
        MapBuilder source;
        source.box({384, 0}, {512, 128});
        source.line({384, 0}, {384, 128}).special = 1;
        source.map.things.add(thingOfType(unknownType, {400, 32}));
        DocumentWithFiles document(EffectsMap(MapFormat::Doom).map, Port::Doom);
        const Pasted pasted = unwrap(pasteMap(document, source.map, {}, document.defaults));
        QCOMPARE(pasted.losses.size(), 1U);
        QVERIFY(pasted.things.empty());
        QCOMPARE(document.map().linedefs[document.line({384, 64})].special, 1);
    }

    void aPasteReplacesWhatTheTargetLacks() {
        EffectsMap source(MapFormat::Doom);
        source.map.things = {};
        source.map.things.add(thingOfType(unknownType, {32, 32}));
        source.map.things.add(thingOfType(dehackedType, {96, 32}));
        source[source.west].floorTexture = source.map.names.intern("NOFLAT");
        source[source.west].special = 128;
        source.builder.front({0, 0}, {0, 128}).middleTexture = source.map.names.intern("NOWALL");
        source.builder.front({128, 0}, {128, 128}).middleTexture = source.map.names.intern("NOGRATE");
        source.builder.line({0, 0}, {0, 128}).special = 1;

        DocumentWithFiles document({}, Port::Doom);
        document.defaults.wallTexture = "COLUMNS";
        document.defaults.floorTexture = "EAST";
        const Pasted pasted = unwrap(pasteMap(document, source.map, {}, document.defaults));
        QString losses;
        for (const std::string& loss : pasted.losses)
            losses += QString::fromStdString(loss.substr(0, loss.rfind(" (")) + '\n');
        QCOMPARE(losses, "texture NOWALL, which no open file has, is replaced with COLUMNS\n"
                         "texture NOGRATE, which no open file has, is removed\n"
                         "special 128, which needs Boom, and the target is Vanilla, is replaced with 9\n"
                         "flat NOFLAT, which no open file has, is replaced with EAST\n"
                         "type 31000, which neither Doom nor an open file defines, is left out\n"
                         "a manual door, on a line that has no sector behind it, is removed\n");
        QCOMPARE(document.textures({2, 64}), "- COLUMNS -");
        QCOMPARE(document.map().sectors[*document.sectorAt({64, 64})].special, 9);
        QCOMPARE(pasted.things.size(), 1U);
        QCOMPARE(document.map().things[pasted.things.front()].type, dehackedType);
    }
};

WADWRIGHT_TEST(RejectedValuesTest);

} // namespace wadwright::test

#include "rejected_values_test.moc"
